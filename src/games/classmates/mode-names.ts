import { msg } from '@lingui/core/macro';

export const CLASS_MODE_NAMES = {
  hangman: msg`Hangman`,
  'face-guess': msg`Face Guess`,
  pick: msg`Pick the face`,
  voice: msg`Voice Guess`,
  practice: msg`Practice`,
};
