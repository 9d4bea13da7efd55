import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK_LIMIT } from '@/records/packs/reader/open-file';
import { mutated, noneIfRefused } from '../../../shared/tables/mutated';
import { workbook } from '../../../shared/tables/workbook';
import { read } from './reading';

const pairs = async (content) =>
  (await read(content)).entries.map(({ word, hint }) => [word, hint]);
const allLines = async (content) => (await read(content)).lines;

const ENTRIES = [
  ['otter', 'Swims, dives and plays'],
  ['ice cream', 'A cold treat'],
  ['T-shirt', 'You wear it'],
];
const typed = (write) => ENTRIES.map(([word, hint], at) => write(word, hint, at + 1)).join('\n');

const HINTED = {
  tabs: typed((word, hint) => `${word}\t${hint}`),
  dashes: typed((word, hint) => `${word} - ${hint}`),
  'long dashes': typed((word, hint) => `${word}—${hint}`),
  colons: typed((word, hint) => `${word}: ${hint}`),
  'equals signs': typed((word, hint) => `${word} = ${hint}`),
  commas: typed((word, hint) => `${word},${hint}`),
  semicolons: typed((word, hint) => `${word};${hint}`),
  quotes: typed((word, hint) => `"${word}","${hint}"`),
  'numbers and a title': `Week 3 spellings\n\n${typed((word, hint, n) => `${n}. ${word} – ${hint}`)}`,
  'a word processor’s numbers': typed((word, hint, n) => `${n}.\t${word} - ${hint}`),
  'Markdown bullets': `# Summer\n${typed((word, hint) => `- **${word}**: ${hint}`)}`,
  'a column of numbers': typed((word, hint, n) => `${n};${word};${hint}`),
  'a header and no quotes': `Word,Hint\n${typed((word, hint) => `${word},${hint}`)}`,
  'a header over numbered words': `word,hint\n${typed((word, hint, n) => `${n}. ${word},"${hint}"`)}`,
  'hints first': `Tema 2;;\n;;\nNº;Definición;Palabra\n${typed((word, hint, n) => `${n};${hint};${word}`)}`,
  'a typed header': `Word - Hint\n${typed((word, hint) => `${word} - ${hint}`)}`,
  'a workbook': workbook(
    { rows: [['Write your words on the next sheet.']] },
    { rows: [['Term', 'Definition'], ...ENTRIES] },
  ),
  'a workbook with no header': workbook({ rows: ENTRIES }),
};

test.each(Object.entries(HINTED))('reads words and hints with %s', async (_, content) => {
  expect(await pairs(content)).toEqual(ENTRIES);
});

test.each([
  'otter\nice cream\nT-shirt',
  'Words\notter\n\nice cream\nT-shirt\n',
  'Spelling list:\n1) otter\n2) ice cream\n3) T-shirt',
  '1 otter\n2 ice cream\n3 T-shirt',
  'a. otter\nb. ice cream\nc. T-shirt',
  '• otter\n• ice cream\n• T-shirt',
  'otter, ice cream, T-shirt',
  'Name: ________ Date: ____\nSpelling list\nUnit 4: Long a\notter\nChallenge words:\n*ice cream*\nBonus: T-shirt',
  'otter\nBonus words: ice cream, T-shirt',
  'Room 12 spelling\nTest on Friday!\n1. otter\n2. ice cream\n3. T-shirt',
  'otter,\nice cream,\nT-shirt',
  'otter\t\nice cream\t\nT-shirt\t',
  'otter\tice cream\tT-shirt',
  '1. otter  2. ice cream  3. T-shirt',
  'Word,Level\notter,1\nice cream,2\nT-shirt,1',
])('reads the bare words of %j', async (text) => {
  expect(await pairs(text)).toEqual(ENTRIES.map(([word]) => [word, '']));
});

test.each([
  [
    'cat,gato\ndog,perro',
    [
      ['cat', 'gato'],
      ['dog', 'perro'],
    ],
  ],
  [
    'word - a unit of speech\ncat',
    [
      ['word', 'a unit of speech'],
      ['cat', ''],
    ],
  ],
  [
    'answer\nbecause\nearly',
    [
      ['answer', ''],
      ['because', ''],
      ['early', ''],
    ],
  ],
  [
    'cat - a pet - it purrs\n3 little pigs',
    [
      ['cat', 'a pet - it purrs'],
      ['3 little pigs', ''],
    ],
  ],
  [
    'cat\ta pet\nhello, world\t\nA - Z\tall of it',
    [
      ['cat', 'a pet'],
      ['hello, world', ''],
      ['A - Z', 'all of it'],
    ],
  ],
  [
    'cat\t"Miaow" it says\ndog\tsays "woof"',
    [
      ['cat', '"Miaow" it says'],
      ['dog', 'says "woof"'],
    ],
  ],
  [
    'cat (a small pet)\ndog (it barks)',
    [
      ['cat', 'a small pet'],
      ['dog', 'it barks'],
    ],
  ],
  [
    'cat-a small pet\ndog-it barks a lot',
    [
      ['cat', 'a small pet'],
      ['dog', 'it barks a lot'],
    ],
  ],
  [
    'cat,purrs,easy\ndog,barks,easy',
    [
      ['cat', 'purrs'],
      ['dog', 'barks'],
    ],
  ],
  [
    '10 green bottles\n3 little pigs\nEasy come, easy go',
    [
      ['10 green bottles', ''],
      ['3 little pigs', ''],
      ['Easy come, easy go', ''],
    ],
  ],
  [
    "cat\nthey're (they are)\ndog",
    [
      ['cat', ''],
      ["they're", 'they are'],
      ['dog', ''],
    ],
  ],
  [
    'bonus: a bit extra\nchallenge: a hard task\nriddle:',
    [
      ['bonus', 'a bit extra'],
      ['challenge', 'a hard task'],
      ['riddle', ''],
    ],
  ],
  ['', []],
])('reads %j', async (text, expected) => {
  expect(await pairs(text)).toEqual(expected);
});

test('names the line and the problem of what cannot be played', async () => {
  const rows = [
    ['papa', null],
    ['papá', null],
    ['PAPA', null],
    ['papa', 'repeated'],
    ['papa\tfather', null],
    ['1984', null],
    ['???', 'no-word'],
    ['\ta hint alone', 'no-word'],
    [`${'é'.repeat(200)}\t${'h'.repeat(300)}`, null],
    ['é'.repeat(201), 'too-long'],
    [`cat\t${'h'.repeat(301)}`, 'hint-too-long'],
  ];
  const entries = await allLines(rows.map(([row]) => row).join('\n'));
  expect(entries.map(({ line, why = null }) => [line, why])).toEqual(
    rows.map(([, problem], at) => [at + 1, problem]),
  );
});

test('takes 10,000 entries and 2 MB, and no more', async () => {
  expect(await allLines('cat\n'.repeat(10_000))).toHaveLength(10_000);
  await expect(
    read(Array.from({ length: 10_001 }, (_, at) => `cat${at}`).join('\n')),
  ).rejects.toMatchObject({ reason: 'too-many-words' });
  await expect(read('a'.repeat(PACK_LIMIT.bytes + 1))).rejects.toMatchObject({
    reason: 'pack-too-large',
  });
});

test.each(['a', '"', '(', 'a-', '\u0301\u0316'])('gets through a megabyte of %j', async (run) => {
  expect(await allLines(`cat\n${run.repeat(1e6 / Buffer.byteLength(run))}`)).toHaveLength(2);
});

test('reads back a pack that an earlier release exported', async () => {
  const text = fc
    .array(fc.constantFrom(...'añ,;"=+-@|:', ' - ', 'word', 'Hint', ' x '), { maxLength: 6 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim());
  const cell = (value) => {
    const guarded = value.replace(/^[=+\-@]/, "'$&");
    return /[",]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
  };
  const pack = fc.array(
    fc.tuple(
      text.filter((word) => word && !/[,;]| -|^[-+] /.test(word)),
      text,
    ),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('word,hint', 'palabra,pista'), pack, async (header, rows) => {
      const csv = [header, ...rows.map((row) => row.map(cell).join())].join('\r\n');
      const kept = rows.filter(
        ([word, hint], at) =>
          /\p{L}/u.test(word) &&
          rows.findIndex((other) => other[0] === word && other[1] === hint) === at,
      );
      expect(await pairs(`\uFEFF${csv}\r\n`)).toEqual(kept);
    }),
    { numRuns: 500 },
  );
});

test('a damaged list gives tidy entries or a refusal', async () => {
  await fc.assert(
    fc.asyncProperty(mutated(Object.values(HINTED)), async (file) => {
      for (const cell of (await pairs(file).catch(noneIfRefused)).flat())
        expect(cell).toMatch(/^(\S(\P{Cc}*\S)?)?$/u);
    }),
    { numRuns: 500 },
  );
});
