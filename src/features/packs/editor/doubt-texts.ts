import { msg } from '@lingui/core/macro';

export const DOUBT_TEXTS = {
  pairs: {
    notice: msg`Not sure about this list. Each line was read as a word and its hint.`,
    otherwise: msg`They are all words`,
  },
  grid: {
    notice: msg`Not sure about this list. Every column was read as words.`,
    otherwise: msg`The second column is hints`,
  },
};
