import fc from 'fast-check';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import { packRows } from '@/records/packs/pack-copies';
import { fileText } from '@/records/packs/reader/open-file';
import { readPack } from '@/records/packs/reader/read-pack';
import { taggedText } from '@/records/packs/reader/tags';
import { makeCsv } from '@/shared/tables/csv';
import { en, es } from '../../support/messages';

test.each([
  ['Muñoz', 'Muñoz'],
  [-5, '-5'],
  ['=1+1', `"'=1+1"`],
  [' =1+1', `"' =1+1"`],
  [' @SUM(A1)', `"' @SUM(A1)"`],
  ['-ing', `"'-ing"`],
  ['a, "b"', '"a, ""b"""'],
  ['a;=2+3;', `"a;'=2+3;"`],
])('%j is written as %s', async (value, cell) => {
  const bytes = Buffer.from(await makeCsv([[value]]).arrayBuffer());
  expect(bytes.toString()).toBe(`\uFEFF${cell}\r\n`);
});

test.each([',', ';', '\t'])('split at %j, no cell is a formula', async (delimiter) => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1=+-@;,"\' \t\r\n') });
  await fc.assert(
    fc.asyncProperty(fc.array(cell, { minLength: 1, maxLength: 3 }), async (row) => {
      const { data } = papa.parse(await makeCsv([row]).text(), { delimiter });
      expect(data.flat().filter((one) => /^\s*[-=+@]/.test(one))).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

const ENTRIES = [
  { word: 'cigüeña', hint: 'Anida en torres, y dice "clac".' },
  { word: 'Low-Level 3D', hint: '' },
  { word: 'sum', hint: '=1+1' },
  { word: 'ready, steady - go', hint: 'a; -b;=c' },
  { word: '-ing', hint: '- an ending' },
  {
    word: 'colour',
    hint: '',
    also: ['color', 'colr'],
    sentence: 'A [red] colour, "yes".',
    picture: '🎨',
  },
  { word: '猫', hint: 'قطة', picture: '🐈‍⬛' },
];
const entriesOf = ({ entries }) => entries.map((entry) => ({ ...entry, line: undefined }));

const fieldsIn = (t) =>
  Object.fromEntries(
    Object.entries({
      word: 'word',
      hint: 'hint',
      also: 'also',
      sentence: 'sentence',
      picture: 'emoji',
    }).map(([field, name]) => [field, t(name)]),
  );

test.each([en, es])('a pack exported in $language reads back the same', async (t) => {
  const file = makeCsv(packRows(ENTRIES, fieldsIn(t)));
  expect(entriesOf(await readPack(await fileText(file)))).toEqual(ENTRIES);
});

test.each([en, es])('editing in $language leaves the other entries as they were', async (t) => {
  const reading = await readPack(
    `${taggedText(ENTRIES, fieldsIn(t))}\notter - It floats.`,
    ENTRIES,
  );
  expect(entriesOf(reading)).toEqual([...ENTRIES, { word: 'otter', hint: 'It floats.' }]);
});

test('an entry that is respelt keeps the rest of its line', async () => {
  const text = taggedText(ENTRIES, fieldsIn(en)).replace('colour', 'Colour');
  expect(entriesOf(await readPack(text, ENTRIES))[5]).toEqual({ ...ENTRIES[5], word: 'Colour' });
});
