import { expect, test } from 'vitest';
import { packText } from '../../../src/games/words/packs/pack-record';
import { readPack, readPackText } from '../../../src/games/words/packs/reader/read-pack';
import { makeCsv } from '../../../src/shared/tables/csv';
import { en, es } from '../../support/messages';

test.each([
  ['Muñoz', 'Muñoz'],
  [-5, '-5'],
  ['=1+1', `"'=1+1"`],
  [' =1+1', `"' =1+1"`],
  [' @SUM(A1)', `"' @SUM(A1)"`],
  ['-ing', `"'-ing"`],
  ['a, "b"', '"a, ""b"""'],
  ['a;=1', '"a;=1"'],
])('%j is written as %s', async (value, cell) => {
  const bytes = Buffer.from(await makeCsv([[value]]).arrayBuffer());
  expect(bytes.toString()).toBe(`\uFEFF${cell}\r\n`);
});

const ENTRIES = [
  { word: 'cigüeña', hint: 'Anida en torres, y dice "clac".' },
  { word: 'Low-Level 3D', hint: '' },
  { word: 'sum', hint: '=1+1' },
  { word: 'ready, steady - go', hint: 'a; b' },
  { word: '-ing', hint: '- an ending' },
];
const entriesOf = (lines) => lines.map(({ word, hint }) => ({ word, hint }));

test.each([en, es])('a pack exported in $language reads back the same', async ({ packs }) => {
  const file = makeCsv([packs.header, ...ENTRIES.map(({ word, hint }) => [word, hint])]);
  expect(entriesOf(await readPack(file))).toEqual(ENTRIES);
});

test('editing a pack leaves its other entries exactly as they were', async () => {
  const lines = await readPackText(`${packText(ENTRIES)}\notter - It floats.`, ENTRIES);
  expect(entriesOf(lines)).toEqual([...ENTRIES, { word: 'otter', hint: 'It floats.' }]);
});
