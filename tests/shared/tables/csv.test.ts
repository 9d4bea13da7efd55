import fc from 'fast-check';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import { withDistinctKeys } from '@/engine/study/cards';
import { packRows } from '@/records/packs/pack-csv';
import { tableOf } from '@/records/packs/table/pack-table';
import { LANGUAGES } from '@/shared/i18n/languages';
import { makeCsv } from '@/shared/tables/csv';
import { outcomeOf, read } from '../../features/packs/editor/reading';
import { en, translator } from '../../support/messages';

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
  { word: 'heureux(se), -n', hint: '(v) <b>a</b>', note: '¨-e', also: ['1, 2'] },
  { word: '2', hint: 'One and one?', wrong: ['1', '3, or so', '-2'] },
  { word: '2', hint: 'Half of four?', nth: 2, wrong: ['8'] },
];

const fieldsIn = (t) =>
  Object.fromEntries(
    Object.entries({
      word: 'word',
      hint: 'hint',
      also: 'also',
      note: 'note',
      sentence: 'sentence',
      picture: 'emoji',
    }).map(([field, name]) => [field, t(name)]),
  );

const exported = (entries, t) =>
  makeCsv(packRows(entries, { ...fieldsIn(t), wrong: t('wrong', { context: 'column' }) }));

test.each(LANGUAGES.map((language) => translator(language)))(
  'a pack exported in $language reads back the same',
  async (t) => {
    expect((await read(exported(ENTRIES, t))).entries).toEqual(ENTRIES);
  },
);

test('any pack comes back whole from its table and from its file', async () => {
  const text = fc
    .array(fc.constantFrom(...'añ1,;"=+-@|:\\/()', ' - ', ', ', ' / ', 'word', 'Week 1'), {
      maxLength: 5,
    })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim());
  const filled = text.filter(Boolean);
  const entry = fc.record(
    {
      word: text.filter((word) => /[\p{L}\d]/u.test(word)),
      hint: text,
      also: fc.uniqueArray(filled, { minLength: 1, maxLength: 3 }),
      wrong: fc.uniqueArray(
        filled.map((one) => `${one}x`),
        { minLength: 1, maxLength: 3 },
      ),
      note: filled,
      sentence: filled,
    },
    { requiredKeys: ['word', 'hint'] },
  );
  const pack = fc.uniqueArray(entry, {
    minLength: 1,
    selector: ({ word, hint }) => `${word}\t${hint}`,
  });
  await fc.assert(
    fc.asyncProperty(pack.map(withDistinctKeys), async (entries) => {
      expect(outcomeOf(tableOf(entries)).entries).toEqual(entries);
      expect((await read(exported(entries, en))).entries).toEqual(entries);
    }),
    { seed: 1, numRuns: 300 },
  );
});
