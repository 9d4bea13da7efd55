import { expect, test } from 'vitest';
import { RUDE_SPELLINGS } from '@/engine/rude-words';
import { isFitForChildren } from '@/protocol/child-safe';
import { isRudeName } from '@/server/rude-names';
import caught from '../fixtures/rude-words.json';
import { isFitInSpanish } from '../word-lists/spanish';

test.each([
  ['insideNames', (word) => isRudeName(`zo${word}zo`)],
  ['asNames', (word) => isRudeName(`${word[0]}${word}s`)],
  ['inPhrases', (word) => isRudeName(`my${word}face`)],
  ['inWordSearches', (word) => RUDE_SPELLINGS.includes(word)],
  ['inEnglish', (word) => !isFitForChildren(`A ${word} here.`)],
  ['inSpanish', (word) => !isFitInSpanish(`Un ${word} aquí.`)],
])('every word is caught %s', (where, isCaught) => {
  expect(caught[where].split(' ').filter((word) => !isCaught(word))).toEqual([]);
});

test('a word that only another rule bars is still a name', () => {
  const names = ['Ma Mon', 'Cu Liao', 'Pende J.', 'Cu Lero', 'Concha', 'Pito', 'Ron', 'Killian'];
  expect(names.filter(isRudeName)).toEqual([]);
});
