import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSameSpelling, markDifference } from '@/engine/spelling';

const EN = { language: 'en' };

test.each([
  ['  Otter ', 'otter', EN, true],
  ['don’t', "don't", EN, true],
  ["don't", 'don’t', EN, true],
  ['ice  cream', 'Ice Cream', EN, true],
  ['x–ray', 'X-ray', EN, true],
  ['dont', "don't", EN, false],
  ['icecream', 'ice cream', EN, false],
  ['cafe\u0301', 'café', EN, true],
  ['cafe', 'café', EN, false],
  ['cafe', 'café', { ...EN, anyAccents: true }, true],
  ['cafè', 'CAFÉ', { ...EN, anyAccents: true }, true],
  ['STRASSE', 'Straße', { language: 'de' }, true],
  ['Strasse', 'Straße', { language: 'de' }, false],
  ['ΝΕΡΟ', 'νερό', { language: 'el' }, true],
  ['νερο', 'νερό', { language: 'el' }, false],
  ['ΦΩΣ', 'φως', { language: 'el' }, true],
  ['İNCİ', 'inci', { language: 'tr' }, true],
  ['ILIK', 'ılık', { language: 'tr' }, true],
  ['ilik', 'ılık', { language: 'tr' }, false],
  ['чаи', 'чай', { language: 'ru', anyAccents: true }, false],
  ['елка', 'ёлка', { language: 'ru', anyAccents: true }, true],
  ['كتب', 'كَتَبَ', { language: 'ar', anyAccents: true }, true],
  ['かき', 'かぎ', { language: 'ja', anyAccents: true }, false],
])('%j for %j under %j is %s', (typed, word, rules, same) => {
  expect(isSameSpelling(typed, word, rules)).toBe(same);
});

const bracketed = (letters) =>
  letters.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('');

test.each([
  ['necesary', 'necessary', 'necesary', 'neces[s]ary'],
  ['Seperate', 'separate', 'Sep[e]rate', 'sep[a]rate'],
  ['untill', 'until', 'until[l]', 'until'],
  ['arbol', 'árbol', '[a]rbol', '[á]rbol'],
  ['xyz', 'cat', '[x][y][z]', '[c][a][t]'],
])('%s beside %s is marked %s and %s', (typed, word, ...marked) => {
  expect(Object.values(markDifference(typed, word, EN)).map(bracketed)).toEqual(marked);
});

test('what is left unmarked is the same in both spellings', () => {
  const text = fc.stringMatching(/^[abcé]{1,12}$/);
  fc.assert(
    fc.property(text, text, (typed, word) => {
      const [mine, right] = Object.values(markDifference(typed, word, EN)).map((letters) =>
        letters.filter(({ differs }) => !differs).map((one) => one.text),
      );
      expect(mine).toEqual(right);
      expect(mine.length === typed.length && right.length === word.length).toBe(typed === word);
    }),
    { seed: 1 },
  );
});
