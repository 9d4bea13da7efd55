import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyFor, keyRows, slotText, suitsKeys } from '@/engine/letters';
import { hangman } from '@/engine/rounds/hangman';
import { specialLetters } from '@/engine/spelling';

test.each([
  ['tr', 'iİıIîçğ', 'İİIIİÇĞ'],
  ['en', 'iİıIß', 'IIIIS'],
  ['de', 'ßẞäÄsé', 'ßßÄÄSE'],
  ['de-CH', 'ü', 'Ü'],
  ['el', 'σςΣάΐϋa', 'ΣΣΣΑΙΥ-'],
  ['uk', 'іїйґєиʼa', 'ІЇЙҐЄИ--'],
  ['ru', 'ёейъі', 'ЁЕЙЪ-'],
  ['fr', 'éçœ', 'ECO'],
  ['pl', 'łlóż', 'ŁLÓŻ'],
  ['sr', 'љђ', 'ЉЂ'],
  ['sr-Latn', 'đčљ', 'ĐČ-'],
  ['es-MX', 'ñá', 'ÑA'],
  ['zh', '猫ق', '--'],
])('in %s, %s are found by %s', (alphabet, letters, keys) => {
  expect([...letters].map((letter) => keyFor(letter, alphabet) ?? '-').join('')).toBe(keys);
});

test.each([
  ['uk', 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ'],
  ['ru', 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ'],
  ['be', 'АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ'],
  ['bg', 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ'],
  ['sr', 'АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ'],
  ['mk', 'АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ'],
  ['tr', 'ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ'],
  ['sv', 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ'],
])('the keys of %s are %s', (alphabet, keys) => {
  expect(keyRows(alphabet, 'alphabetical')).toEqual([[...keys]]);
});

test('a Turkish i keeps its dot in its slot', () => {
  expect([slotText('i', 'tr'), slotText('ı', 'tr'), slotText('i', 'de')]).toEqual(['İ', 'I', 'I']);
});

test.each([
  ['π day', 'en', true],
  ['māo', 'zh', true],
  ['T恤', 'zh', false],
  ['кіт', 'en', false],
  ['мʼяч', 'uk', true],
])('whether hangman can play %s in %s is %s', (word, alphabet, suits) => {
  expect(suitsKeys(word, alphabet)).toBe(suits);
});

test.each([
  ['fr', ['Été', 'garçon', 'l’œuf'], 'çéœ'],
  ['tr', ['Irmak', 'İki'], 'ı'],
  ['el', ['ως'], 'ςω'],
  ['zh', ['猫 3'], ''],
])('the special letters of %s %j are "%s"', (language, words, letters) => {
  expect(specialLetters(words, { language }).join('')).toBe(letters);
});

test('in any alphabet and layout, the keys on offer win any word', () => {
  const alphabets = fc.constantFrom(
    ...'az be bg cs da de el fr is lt lv mk pl ro ru sr tr uk zh'.split(' '),
  );
  const answers = fc.string({
    unit: fc.constantFrom(...'aiIıİßẞçœłșəσςΐάйїёђўљ猫 -\u0301'),
    minLength: 1,
  });
  fc.assert(
    fc.property(
      alphabets,
      fc.constantFrom('alphabetical', 'qwerty'),
      answers,
      (alphabet, layout, answer) => {
        const keys = keyRows(alphabet, layout).flat();
        expect(keys.map((key) => keyFor(key, alphabet))).toEqual([...new Set(keys)]);
        const round = keys.reduce(
          (before, letter) => hangman.reduce(before, { type: 'guess', letter, at: 0 }),
          hangman.start({ answer, alphabet, missesAllowed: 99, timeMs: null }),
        );
        expect(hangman.view(round).outcome).toBe('won');
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
