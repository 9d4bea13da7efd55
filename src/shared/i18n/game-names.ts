import { msg } from '@lingui/core/macro';

export const GAME_NAMES = {
  words: msg`Words`,
  classmates: msg`Classmates`,
  wakeUp: msg`Hey! Wake Up!`,
};
