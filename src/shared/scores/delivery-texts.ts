import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { SentScore } from './outbox';

const TEXTS: Partial<Record<SentScore['status'], MessageDescriptor>> = {
  sent: msg`It is on the shared board!`,
  waiting: msg`Not on the shared board yet. It will be sent as soon as the server can take it.`,
  'too-fast': msg`The shared board refused it: the game was faster than a person can play.`,
  'rude-name': msg`That name is not allowed here. Choose another.`,
};

export const deliveryText = (status: SentScore['status']): MessageDescriptor =>
  TEXTS[status] ?? msg`The shared board refused it: the server could not check this game.`;
