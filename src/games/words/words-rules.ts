import { msg } from '@lingui/core/macro';

export const WORDS_RULES = [
  msg`Tap or type letters to find the hidden word.`,
  msg`You have 10 misses and 2 minutes for each word.`,
  msg`Letters in a row make a streak: 10 points, then 20, then 30. A miss starts it again.`,
  msg`Stuck? The light bulb gives a free hint.`,
  msg`Your score grows from word to word, until you lose one.`,
];
