import * as v from 'valibot';
import { hasLettersToGuess, keyFor } from '../letters';
import { amount, count, languageTag } from '../schemas';
import type { Round } from './hangman';

/** A hangman round that could have been reached by playing. */
export const roundSchema: v.GenericSchema<unknown, Round> = v.pipe(
  v.object({
    setup: v.object({
      answer: v.pipe(v.string(), v.maxLength(200)),
      alphabet: languageTag,
      missesAllowed: v.pipe(count, v.minValue(1), v.maxValue(10)),
      timeMs: v.nullable(amount),
    }),
    guesses: v.array(v.string()),
    elapsedMs: amount,
  }),
  v.check(
    ({ setup: { answer, alphabet }, guesses }) =>
      hasLettersToGuess(answer, alphabet) &&
      new Set(guesses).size === guesses.length &&
      guesses.every((letter) => keyFor(letter, alphabet) === letter),
  ),
);
