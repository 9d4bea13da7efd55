import { replay } from '@/engine/game';
import { hangman } from '@/engine/rounds/hangman';
import { wordTurn } from '@/engine/rounds/turn';

export const setupFor = (answer, more = {}) => ({
  answer,
  alphabet: 'en',
  missesAllowed: 10,
  timeMs: 120_000,
  ...more,
});

export const guessAll = (round, letters) =>
  [...letters].reduce(
    (state, letter) => hangman.reduce(state, { type: 'guess', letter, at: 0 }),
    round,
  );

export const played = (answer, letters, more) =>
  hangman.view(guessAll(hangman.start(setupFor(answer, more)), letters));

export const pattern = (view) =>
  view.words.map((word) => word.map(({ text }) => text || '_').join('')).join(' ');

export const dealt = (word, more = {}) => ({
  word,
  hint: null,
  language: 'en',
  category: 'dictionary',
  level: 'easy',
  timed: true,
  ...more,
});

export const guessedTurn = (setup, letters) =>
  replay(
    wordTurn,
    setup,
    [...letters].map((letter) => ({ type: 'guess', letter, at: 0 })),
  );
