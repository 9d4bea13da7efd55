import * as v from 'valibot';
import { expect, test } from 'vitest';
import { likelyLanguages, statedLanguages } from '@/features/packs/editor/likely-languages';
import { languagesOfList } from '@/features/packs/editor/list-languages';
import { openFiles } from '@/features/packs/editor/open-files';
import { separateLists } from '@/features/packs/editor/separate-lists';
import {
  nameColumn,
  removeRow,
  setCell,
  setRole,
  swapSides,
} from '@/features/packs/editor/table-edits';
import { withPacks } from '@/features/packs/editor/use-saving';
import { packRows } from '@/records/packs/pack-csv';
import { fromShared, sharedPack, toShared } from '@/records/packs/pack-link-format';
import { readPack } from '@/records/packs/reader/read-pack';
import { textOfLists } from '@/records/packs/reader/titled-lists';
import { joined } from '@/records/packs/table/join-tables';
import { tableOf } from '@/records/packs/table/pack-table';
import { reviewOf } from '@/records/packs/table/review';
import { workbook } from '../../../shared/tables/workbook';
import { outcomeOf, read } from './reading';

const SAVED = [
  { word: 'ball (m), -s', hint: 'A toy' },
  { word: 'False', hint: 'The Sun is a planet.', wrong: ['True'] },
  { word: 'False', hint: 'Ice sinks.', nth: 2, image: { id: 'a', description: 'A glass' } },
];

test('an entry keeps its key when its twin goes, or another row takes its answer', () => {
  expect(outcomeOf(removeRow(1)(tableOf(SAVED))).entries).toEqual([SAVED[0], SAVED[2]]);
  expect(outcomeOf(setCell(0, 0, 'False')(tableOf(SAVED))).entries).toEqual([
    { word: 'False', hint: 'A toy', nth: 3 },
    ...SAVED.slice(1),
  ]);
});

test('saved rows are never guessed at, whatever is added or changed beside them', async () => {
  const { table } = await read('Meaning,Word\nmouse,die Maus (¨-e)');
  const changed = setRole(0, 'word')(setRole(0, 'note')(joined(tableOf(SAVED), table)));
  expect(outcomeOf(changed).entries).toEqual([
    ...SAVED,
    { word: 'die Maus', hint: 'mouse', note: '¨-e' },
  ]);
});

test.each([
  ['Week 1,Week 2\ncat,hen\ndog,cat', 'Week 1: cat dog|Week 2: hen cat'],
  ['Pets,,Farm,\nWord,Hint,Word,Hint\ncat,It purrs,hen,It lays', 'Pets: cat|Farm: hen'],
  ['Week 1,,Week 2,\ncat,gato,hen,gallina\ndog,perro,,', 'Week 1: cat dog|Week 2: hen'],
  ['No.,Word,No.,Word\n1,cat,2,hen', ': cat|: hen'],
  ['Week 1\ncat\ndog\n\nWeek 2\nhen\ncat', 'Week 1: cat dog|Week 2: hen cat'],
  [
    workbook(
      { rows: [['Write one list on each sheet of this file.']] },
      {
        rows: [
          ['Word', 'Hint'],
          ['cat', 'Katze'],
        ],
      },
      { rows: [['Pets'], [], ['hen'], ['cat'], ['dog']] },
      {
        rows: [
          ['Word', 'Hint'],
          ['secret', 'geheim'],
        ],
        hidden: true,
      },
    ),
    'S1: cat|S2: hen cat dog',
  ],
  [
    textOfLists([
      { title: 'Pets', text: 'Nr.;Bedeutung;Wort\n1;Katze;cat\n2;Hund;dog' },
      { title: 'Empty', text: '' },
      { title: 'Farm', text: 'Week 1\ncat - Katze\n\nWeek 2\nhen - Huhn' },
      { title: 'Sea', text: 'sep=|\neel|Aal' },
    ]),
    'Pets: cat dog|Farm: cat hen|Sea: eel',
  ],
])('finds the lists in %#', async (text, expected) => {
  const { table } = await read(text);
  const lists = separateLists(table, reviewOf(table).found);
  const wordsOf = (found) => found.map(({ entry }) => entry.word).join(' ');
  expect(lists.map(({ name, found }) => `${name}: ${wordsOf(found)}`).join('|')).toBe(expected);
});

test.each([
  ['Hund - dog', { language: 'de', hintLanguage: 'en' }, 'de en'],
  ['otter - It floats.', { language: 'uk', hintLanguage: 'pl' }, 'en en'],
  ['fr,es\nchat,gato', { language: 'de', hintLanguage: 'en' }, 'fr es'],
])('%j after a pack in %j is in %s', async (text, last, expected) => {
  const { table, entries } = await read(text);
  const packs = [
    { language: 'it', editedAt: 1 },
    { ...last, editedAt: 2 },
  ];
  const { language, hintLanguage } = likelyLanguages(
    entries,
    statedLanguages(table, {}),
    packs,
    'en',
  );
  expect(`${language} ${hintLanguage}`).toBe(expected);
});

const HEADED = {
  A: 'French;English\nchat;cat\nchien;dog',
  B: 'Polish;German\nkot;Katze\npies;Hund',
};
const WITH_ARTICLES = { A: 'le chat - cat\nl’eau - water', B: 'der Hund - dog\ndie Kuh - cow' };
const NAMED = { 'French unit 3': 'chat - cat', 'French Revolution': 'estate - A class.' };

test.each([
  ['their headers', HEADED, {}, [], 'fr en|pl de'],
  ['their articles', WITH_ARTICLES, {}, [], 'fr en|de en'],
  ['their names', NAMED, {}, [], 'fr en|en en'],
  ['their scripts', { A: 'їжак - hedgehog', B: 'γάτα - cat' }, {}, [], 'uk en|el en'],
  [
    'the hints’ articles',
    { French: 'cat - le chat\ndog - le chien', B: 'cat' },
    {},
    [],
    'en fr|en en',
  ],
  ['their words alone', { A: 'el gato\nla casa', B: 'il gatto\nla casa' }, {}, [], 'es es|it it'],
  ['her choice of one', HEADED, { language: 'it' }, [], 'it en|it de'],
  ['her choice of both', WITH_ARTICLES, { language: 'de', hintLanguage: 'tr' }, [], 'de tr|de tr'],
  ['her last hints', WITH_ARTICLES, {}, [{ language: 'de', hintLanguage: 'pl' }], 'fr pl|de pl'],
  [
    'her last pack, in a tie',
    { A: 'el gat\nla casa', B: 'gos' },
    {},
    [{ language: 'ca' }],
    'ca ca|ca ca',
  ],
])('several lists go by %s, also when swapped', async (_, texts, chosen, packs, expected) => {
  const lists = Object.entries(texts).map(([title, text]) => ({ title, text }));
  const { table } = await read(textOfLists(lists));
  const tagsIn = (one, stated) =>
    separateLists(one, reviewOf(one).found)
      .map((list) => languagesOfList(list, stated, packs, 'en'))
      .map(({ language, hintLanguage }) => [language, hintLanguage]);
  const tags = tagsIn(table, chosen);
  expect(tags.map((pair) => pair.join(' ')).join('|')).toBe(expected);
  if (reviewOf(table).found.every(({ entry }) => entry.hint))
    expect(
      tagsIn(swapSides(table), { language: chosen.hintLanguage, hintLanguage: chosen.language }),
    ).toEqual(tags.map((pair) => pair.reverse()));
});

const open = (files) =>
  openFiles(
    Object.entries(files).map(([name, text]) => new File([Buffer.from(text, 'latin1')], name)),
    { likely: { language: 'en', hintLanguage: 'en' }, chosen: {}, read: readPack },
  );

test('each file is read in the letters that its own header calls for', async () => {
  const { text } = await open({
    'a.csv': 'French;English\np\xE8re;father\nm\xE8re;mother',
    'b.csv': 'Polish;English\nkrzes\xB3o;chair\n\xBFaba;frog',
  });
  const { entries } = await read(text);
  expect(entries.map(({ word }) => word)).toEqual(['père', 'mère', 'krzesło', 'żaba']);
});

test.each([
  ['', { name: 'Pets', text: 'cat' }],
  [' \r\n\r\n', { name: 'Pets', text: 'cat' }],
  [';;\r\n;;\r\n', { name: 'Pets', text: 'cat' }],
  ['???', { name: '', text: '=== Empty ===\n???\n=== Pets ===\ncat' }],
])('a file of %j among others is named, and costs nothing else', async (text, kept) =>
  expect(await open({ 'Empty.csv': text, 'Pets.txt': 'cat' })).toMatchObject({
    ...kept,
    refused: [{ name: 'Empty.csv', reason: 'no-words' }],
  }),
);

test('the way back names the packs that were saved', () => {
  expect(withPacks('/homework/new?class=7&pack=old', ['a', 'b'])).toBe(
    '/homework/new?class=7&pack=a&pack=b',
  );
});

test.each([
  ['English,Polish,Ukrainian\ndog,pies,собака\ncat,kot,кіт', 'pies', { Ukrainian: 'собака' }],
  ['Ukrainian,English,Polish\nсобака,dog,pies\nкіт,cat,kot', 'dog', { Polish: 'pies' }],
  ['en,de,fr,es\ndog,Hund,chien,perro\ncat,Katze,chat,gato', 'Hund', { fr: 'chien', es: 'perro' }],
  ['word,hint,Arabic\ndog,It barks,كلب\ncat,It purrs,قطة', 'It barks', { Arabic: 'كلب' }],
  ['word,Somali,hint\ndog,eey,It barks\ncat,,It purrs', 'It barks', { Somali: 'eey' }],
  [
    'Word,Definition,Translation\ndog,It barks,pies\ncat,It purrs,kot',
    'It barks',
    { Translation: 'pies' },
  ],
  [
    'Word,Polish meaning,Czech meaning\ncat,kot,kočka\nhen,kura,slepice',
    'kot',
    { 'Czech meaning': 'kočka' },
  ],
  [
    'English,German,English,German\ndog,Hund,hen,Huhn\ncat,Katze,cow,Kuh',
    expect.anything(),
    undefined,
  ],
  [`word,hint,Polish\ndog,It barks,${'pies '.repeat(70)}\ncat,It purrs,kot`, 'It barks', undefined],
  ['Question,A,B,Correct,Explanation\nWhich barks?,dog,cat,A,Cats purr', 'Which barks?', undefined],
  [
    'Question,Answer,Explanation\nWhich barks?,dog,Cats purr',
    'Which barks?',
    { Explanation: 'Cats purr' },
  ],
])('finds the other questions of %j', async (text, hint, otherHints) => {
  const [first] = (await read(text)).entries;
  expect([first.hint, first.otherHints]).toEqual([hint, otherHints]);
});

const TRANSLATED = [
  { word: 'dog', hint: 'It barks', otherHints: { Polish: 'pies', 'note: "easy" (2)': 'Woof' } },
  { word: 'cat', hint: 'It purrs' },
];

test('other questions come back from the editor, a spreadsheet and a link', async () => {
  expect(outcomeOf(tableOf(TRANSLATED)).entries).toEqual(TRANSLATED);
  const rows = packRows(TRANSLATED, { word: 'palabra', hint: 'pista' });
  const csv = rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join());
  expect((await read(csv.join('\n'))).entries).toEqual(TRANSLATED);
  const shared = v.parse(sharedPack, toShared({ name: '', language: 'en', entries: TRANSLATED }));
  expect(fromShared(shared).entries).toEqual(TRANSLATED);
});

test('added lists put their other questions under the same names', async () => {
  const { table } = await read('word,hint,Czech,Polish\nhen,It lays,slepice,kura\ncow,It moos,,');
  expect(outcomeOf(joined(tableOf(TRANSLATED), table)).entries).toEqual([
    ...TRANSLATED,
    { word: 'hen', hint: 'It lays', otherHints: { Polish: 'kura', Czech: 'slepice' } },
    { word: 'cow', hint: 'It moos' },
  ]);
});

test.each([
  ['', { Polish: 'pies', '#3': 'Woof' }],
  ['Polish', { Polish: 'pies', 'Polish #3': 'Woof' }],
])('a column named %j loses nothing', (name, otherHints) =>
  expect(outcomeOf(nameColumn(3, name)(tableOf(TRANSLATED))).entries[0].otherHints).toEqual(
    otherHints,
  ),
);

test.each([
  ['(to) run - laufen', [{ word: 'run', hint: 'laufen', note: 'to', also: ['to run'] }]],
  ['listen (to) - zuhören', [{ word: 'listen', hint: 'zuhören', note: 'to', also: ['listen to'] }]],
  ['Hund (der) - dog', [{ word: 'Hund', hint: 'dog', note: 'der' }]],
  ['chat(s) - cat', [{ word: 'chat', hint: 'cat', note: '-s' }]],
  ['chat(s)\nélève(s)', ['chat', 'élève'].map((word) => ({ word, hint: '', note: '-s' }))],
])('reads the brackets of %j', async (text, entries) =>
  expect((await read(text)).entries).toEqual(entries),
);

test('Swap leaves the old answer its notes and other answers, and a second press undoes it', async () => {
  const { table } = await read('(to) run;laufen\nbig, large;groß\nbank (river);das Ufer, -');
  const swapped = swapSides(table);
  expect(outcomeOf(swapped).entries).toEqual([
    { word: 'laufen', hint: 'to run' },
    { word: 'groß', hint: 'big, large' },
    { word: 'das Ufer', hint: 'bank (river)', note: '-' },
  ]);
  expect(swapSides(swapped)).toBe(table);
});

test('Swap keeps the sentences, even if the pack is saved before it is swapped back', () => {
  const swapAndSave = (entries) => outcomeOf(swapSides(tableOf(entries))).entries;
  const entries = [{ word: 'chat', hint: 'cat', sentence: 'Le chat dort.' }];
  expect(swapAndSave(entries)).toEqual([{ word: 'cat', hint: 'chat', sentence: 'Le chat dort.' }]);
  expect(swapAndSave(swapAndSave(entries))).toEqual(entries);
});
