import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WORD_LANGUAGES } from '@/engine/languages';
import { fold, hasLettersToGuess, keyFor, keyRows } from '@/engine/letters';
import { hangman } from '@/engine/rounds/hangman';
import { chooseHint, givesAway, readingTimeMs } from '@/engine/rounds/hints';
import { guessAll, pattern, played, setupFor } from '../../support/play';

const { start, reduce, view } = hangman;

describe('letters', () => {
  test.each([
    ['José', 'jose', 'en', 'JOSÉ'],
    ['Jose\u0301', 'e', 'en', '___É'],
    ['pingüino', 'u', 'es', '____Ü___'],
    ['façade', 'c', 'en', '__Ç___'],
    ['Muñoz', 'n', 'en', '__Ñ__'],
    ['Muñoz', 'n', 'es', '_____'],
    ['Mun\u0303oz', 'ñ', 'es', '__Ñ__'],
    ['Łukasz', 'l', 'es', 'Ł_____'],
    ['ØœĐðıßÆþ', 'odisat', 'en', 'ØŒĐÐIßÆÞ'],
    ['Nguyễn', 'e', 'es', '____Ễ_'],
    ['Low-Level 3D', '', 'en', '___-_____ 3_'],
    ["cat's eye", '', 'en', "___'_ ___"],
    ['Li 李', '', 'en', '__ 李'],
  ])('%s with "%s" on the %s keys shows %s', (answer, letters, alphabet, shown) => {
    expect(pattern(played(answer, letters, { alphabet }))).toBe(shown);
  });

  test('English has 26 keys, and Spanish has Ñ after N', () => {
    expect(keyRows('en', 'alphabetical').flat()).toHaveLength(26);
    expect(keyRows('es', 'alphabetical').flat().join('')).toContain('MNÑO');
  });

  test.each(WORD_LANGUAGES)('both %s layouts have the same keys', (alphabet) => {
    expect(keyRows(alphabet, 'qwerty').flat().sort()).toEqual(
      keyRows(alphabet, 'alphabetical').flat().sort(),
    );
  });

  test.each([
    ['JOSÉ Muñoz', 'jose munoz'],
    ['Jose\u0301', 'jose'],
    ['Łukasz Søren', 'lukasz soren'],
    ['İpek q\u0307', 'ipek q'],
    ['Йосип 李', 'йосип 李'],
  ])('%s is compared as %s', (text, folded) => {
    expect(fold(text)).toBe(folded);
  });

  test.each(['Dead', 'Enter', '', ' ', '7', 'я'])('"%s" is no guess', (key) => {
    expect(keyFor(key, 'en')).toBeNull();
  });

  test.each(['', '123', '王伟', '- -'])('"%s" has nothing to guess', (answer) => {
    expect(hasLettersToGuess(answer, 'es')).toBe(false);
  });
});

describe('a round', () => {
  test('is lost at the tenth miss, and only then shows the answer', () => {
    const before = played('dog', 'abcefhijk');
    expect(before).toMatchObject({ missesLeft: 1, outcome: null, answer: null });
    expect(JSON.stringify(before)).not.toMatch(/"[DOG]"|dog/);
    expect(played('dog', 'abcefhijkl')).toMatchObject({
      missesLeft: 0,
      outcome: 'lost',
      answer: 'dog',
    });
  });

  test('is lost at 0:00, and a guess that comes then is too late', () => {
    const round = reduce(guessAll(start(setupFor('dog')), 'do'), {
      type: 'guess',
      letter: 'g',
      at: 120_000,
    });
    expect(view(round)).toMatchObject({ outcome: 'lost', timeLeftMs: 0, points: 30 });
  });

  test('with no clock never times out', () => {
    expect(
      view(reduce(start(setupFor('dog', { timeMs: null })), { type: 'tick', at: 1e9 })).outcome,
    ).toBeNull();
  });

  test.each([
    ['a repeated miss', 'z', { type: 'guess', letter: 'Z', at: 5 }],
    ['a repeated hit', 'o', { type: 'guess', letter: 'ó', at: 5 }],
    ['a guess after a win', 'dog', { type: 'guess', letter: 'z', at: 5 }],
    ['a guess after a loss', 'abcefhijkl', { type: 'guess', letter: 'd', at: 5 }],
    ['time after the end', 'dog', { type: 'tick', at: 500_000 }],
    ['time going back', '', { type: 'tick', at: -1 }],
    ['time that is no number', '', { type: 'tick', at: NaN }],
  ])('returns the same state for %s', (_, letters, action) => {
    const round = guessAll(start(setupFor('dog')), letters);
    expect(reduce(round, action)).toBe(round);
  });

  const answers = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(..."añÑßİıǿŁ '-3\u0303\u0301\u00a0李") }),
  );

  test('can always be won, with no miss, on the keys that it offers', () => {
    fc.assert(
      fc.property(answers, fc.constantFrom('en', 'es'), (answer, alphabet) => {
        fc.pre(hasLettersToGuess(answer, alphabet));
        const useful = keyRows(alphabet, 'alphabetical')
          .flat()
          .filter((key) => played(answer, key, { alphabet }).points > 0);
        expect(played(answer, '', { alphabet }).outcome).toBeNull();
        expect(played(answer, useful, { alphabet })).toMatchObject({
          outcome: 'won',
          missesLeft: 10,
        });
      }),
      { numRuns: 400 },
    );
  });
});

describe('hints', () => {
  test('are picked at random from those that keep the secret', () => {
    const entry = { word: 'ant', hints: ['An ANT.', 'Like all ánts.', 'Tiny.', 'Busy.'] };
    expect(new Set(Array.from({ length: 40 }, (_, seed) => chooseHint(entry, seed)))).toEqual(
      new Set(['Tiny.', 'Busy.']),
    );
    expect(chooseHint({ word: 'ant', hints: ['An ant.'] }, 1)).toBeNull();
  });

  test.each([
    ['ear', 'You hear with it.', false],
    ['cat', 'A small domesticated animal.', false],
    ['ear', 'You have two ears.', true],
    ['cat', 'The CAT’s whiskers.', true],
    ['jump', 'Frogs like jumping.', true],
    ['be', 'It is in bed.', false],
    ['ice cream', 'Icecream is cold.', true],
    ['ice cream', 'A nice creamy thing.', false],
    ['árbol', 'Dos arboles.', true],
    ['c++', 'It is not (c', true],
  ])('%s is given away by “%s”: %s', (word, hint, given) => {
    expect(givesAway(hint, word)).toBe(given);
  });

  test('stay for four seconds at least, and longer for more words', () => {
    expect(readingTimeMs('Tiny.')).toBe(4000);
    expect(readingTimeMs('a b c d e f g h i j')).toBe(8000);
  });
});
