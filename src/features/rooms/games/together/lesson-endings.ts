import { msg } from '@lingui/core/macro';

export const LESSON_ENDINGS = {
  won: msg`Everyone is awake!`,
  lost: msg({ context: 'said to a class', message: `Caught napping!` }),
};
