import fc from 'fast-check';
import { englishDataset } from 'obscenity';
import { describe, expect, test } from 'vitest';
import { fold } from '@/engine/letters';
import { RUDE_SPELLINGS } from '@/engine/rude-words';
import { gridLettersOf } from '@/engine/word-search/search-letters';
import { makeWordSearch } from '@/engine/word-search/word-search';

const search = (words, more = {}) =>
  makeWordSearch({ words, language: 'en', anyDirection: true, seed: 1, ...more });

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/** Reads from every square in all eight directions, and gives the squares of each find. */
function finds({ grid }, wanted: readonly string[]) {
  const plain = grid.map((row) => row.map(fold));
  const pattern = new RegExp(`^(${wanted.join('|')})`);
  return plain.flatMap((row, y) =>
    row.flatMap((_, x) =>
      STEPS.flatMap(([dx, dy]) => {
        const text = plain.map((__, at) => plain[y + at * dy]?.[x + at * dx] ?? '').join('');
        const [word] = pattern.exec(text) ?? [];
        return word ? { word, squares: [...word].map((__, at) => [x + at * dx, y + at * dy]) } : [];
      }),
    ),
  );
}

function byChance(made, wanted) {
  const words = made.placed.map(({ squares }) => new Set(squares.map(String)));
  return finds(made, wanted).filter(
    ({ squares }) => !words.some((own) => squares.every((square) => own.has(String(square)))),
  );
}

// Few letters, and those of rude words, so that chance has every opportunity.
const word = fc.string({ unit: fc.constantFrom(...'asstiocunpáñ'), minLength: 1, maxLength: 22 });
const setups = fc.record({
  words: fc.uniqueArray(word, { minLength: 1, maxLength: 20 }),
  language: fc.constantFrom('en', 'es'),
  anyDirection: fc.boolean(),
  seed: fc.nat(),
});
const always = (check) =>
  fc.assert(
    fc.property(setups, (setup) => void check(makeWordSearch(setup), setup)),
    { seed: 7, numRuns: 60 },
  );

describe('any word search', () => {
  test('has each word in a straight line, or names it', () =>
    always(({ grid, placed, unplaced }, { words, anyDirection }) => {
      expect([...placed, ...unplaced].map((one) => one.word).sort()).toEqual([...words].sort());
      expect(grid.flat().filter((letter) => !/^\p{Lu}$/u.test(letter))).toEqual([]);
      for (const { word, squares } of placed) {
        expect(squares.map(([x, y]) => grid[y][x]).join('')).toBe(word.toUpperCase());
        const steps = squares
          .slice(1)
          .map(([x, y], at) => [x - squares[at][0], y - squares[at][1]]);
        expect(new Set(steps.map(String)).size).toBe(1);
        expect(anyDirection ? STEPS.map(String) : ['1,0', '0,1']).toContain(String(steps[0]));
      }
    }));

  test('spells nothing rude in any direction, except inside one of its own words', () =>
    always((made) => expect(byChance(made, RUDE_SPELLINGS)).toEqual([])));

  test('has each of its words in one place, however alike they are', () => {
    const short = fc.string({ unit: fc.constantFrom(...'atpin'), minLength: 2, maxLength: 4 });
    const lists = fc.uniqueArray(short, { minLength: 2, maxLength: 20 });
    const once = fc.property(lists, fc.boolean(), fc.nat(), (words, anyDirection, seed) => {
      const made = search(words, { anyDirection, seed });
      const isRead = ([[x, y], [u, v]]) =>
        anyDirection || (u >= x && v >= y && u + v === x + y + 1);
      const place = (squares) => squares.map(String).sort().join(' ');
      for (const { word, squares } of made.placed) {
        const read = finds(made, [word]).filter((one) => isRead(one.squares));
        expect(new Set(read.map((one) => place(one.squares)))).toEqual(new Set([place(squares)]));
        expect(byChance(made, [word])).toEqual([]);
      }
      expect(made.unplaced.filter(({ why }) => why !== 'inside')).toEqual([]);
    });
    fc.assert(once, { seed: 7, numRuns: 30 });
  });

  test('follows from its seed', () => {
    expect(search(['otter', 'seal'])).toEqual(search(['otter', 'seal']));
    expect(search(['otter', 'seal'], { seed: 2 })).not.toEqual(search(['otter', 'seal']));
  });
});

test('every word that the profanity filter knows is barred', () => {
  const known = englishDataset
    .build()
    .blacklistedTerms.map(
      ({ id }) =>
        englishDataset.getPayloadWithPhraseMetadata({ termId: id }).phraseMetadata.originalWord,
    )
    .map((one) => one.replaceAll(' ', ''));
  expect(known.length).toBeGreaterThan(50);
  expect(
    [...new Set(known)].filter((one) => !RUDE_SPELLINGS.some((rude) => one.includes(rude))),
  ).toEqual([]);
});

test.each([
  ['fr', 'cul', 'lac luc duc'],
  ['de', 'fick', 'fink kiff eck'],
  ['uk', 'бля', 'яблуко біля для'],
])('a puzzle in %s never spells %s', (language, rude, words) => {
  for (let seed = 0; seed < 30; seed++)
    expect(byChance(search(words.split(' '), { language, seed }), [rude])).toEqual([]);
});

test('a word that holds a rude one, either way round, is still placed', () => {
  expect(search(['grass', 'lana', 'piano', 'Scunthorpe']).unplaced).toEqual([]);
});

test('the empty squares make no second copy of a word', () => {
  for (let seed = 0; seed < 20; seed++)
    expect(finds(search(['at'], { seed }), ['at'])).toHaveLength(1);
});

test.each([
  ['at cat', true, []],
  ['at cat hat', false, ['at']],
  ['at cat tap', false, []],
  ['at cat tap', true, ['at']],
  ['tap pat mum noon', true, []],
  ['Essen essen', false, []],
  ['ana banana', false, ['ana']],
])('of %s, with any direction %s, %j cannot stand once', (list, anyDirection, left) => {
  expect(search(list.split(' '), { anyDirection }).unplaced).toEqual(
    left.map((word) => ({ word, why: 'inside' })),
  );
});

test('twenty long spellings all fit', () => {
  const words = `accommodate accompany aggressive amateur apparent appreciate attached available
    communicate competition conscience controversy convenience correspond determined dictionary
    environment exaggerate explanation pronunciation`.split(/\s+/);
  for (let seed = 0; seed < 10; seed++)
    expect(search(words, { seed, anyDirection: seed % 2 === 0 }).unplaced).toEqual([]);
});

test('each word that is left out has its reason', () => {
  const full = [...'abcdefghijklmnopqrstu'].map((letter) => letter.repeat(19) + 'z');
  expect(search(['I', 'antidisestablishmentarianism', '猫', '9.81', 'CO2']).unplaced).toEqual([
    { word: 'I', why: 'too-short' },
    { word: 'antidisestablishmentarianism', why: 'too-long' },
    { word: '猫', why: 'script' },
    { word: '9.81', why: 'number' },
  ]);
  expect(search(full).unplaced).toContainEqual({ word: full.at(-1), why: 'no-room' });
  expect(search(['学校']).grid).toEqual([]);
});

test.each([
  ['en', 'cat’s eye', 'CATSEYE'],
  ['en', 'Low-Level 3D', 'LOWLEVEL3D'],
  ['es', 'cigüeña', 'CIGÜEÑA'],
  ['tr', 'ılık iki', 'ILIKİKİ'],
  ['de', 'Straße', 'STRAßE'],
  ['el', 'σκύλος', 'ΣΚΥΛΟΣ'],
  ['uk', 'мʼяч їжак', 'МЯЧЇЖАК'],
  ['he', 'שָׁלוֹם', 'שלום'],
  ['ar', 'أَرْنَـب', 'أرنب'],
  ['ka', 'კატა', 'კატა'],
  ['ja', 'ケーキ', 'ケーキ'],
  ['hi', 'किताब', undefined],
  ['th', 'แมว', undefined],
  ['ko', '고양이', undefined],
])('in %s, %s takes the squares %s', (language, text, squares) => {
  expect(gridLettersOf(text, language)?.join('')).toBe(squares);
});

test.each([
  ['uk', 'їжак', /^[А-ЩЬЮЯҐЄІЇ]+$/u],
  ['el', 'γάτα', /^[Α-Ω]+$/u],
  ['ar', 'قطة', /^\p{sc=Arab}+$/u],
  ['en', 'їжак', /^\p{sc=Cyrl}+$/u],
])('in %s, the grid of %s is all in its alphabet', (language, text, letters) => {
  expect(search([text], { language }).grid.flat().join('')).toMatch(letters);
});
