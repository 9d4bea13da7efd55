import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

export const GUESS_LABELS = {
  right: (letter: string): MessageDescriptor => msg`${letter}, correct`,
  wrong: (letter: string): MessageDescriptor => msg`${letter}, wrong`,
};
