import { msg } from '@lingui/core/macro';

export const DELIVERY_TEXTS = {
  sent: msg`It is on the shared board!`,
  waiting: msg`Not on the shared board yet. It will be sent as soon as the server can take it.`,
  'too-fast': msg`The shared board refused it: the game was faster than a person can play.`,
  refused: msg`The shared board refused it: the server could not check this game.`,
};
