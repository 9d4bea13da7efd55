import { expect, test } from 'vitest';
import { likelyLanguages } from '@/features/packs/editor/likely-languages';
import { separateLists } from '@/features/packs/editor/separate-lists';
import { joined, removeRow, setCell, setRole } from '@/features/packs/editor/table-edits';
import { withPacks } from '@/features/packs/editor/use-saving';
import { tableOf } from '@/records/packs/table/pack-table';
import { reviewOf } from '@/records/packs/table/review';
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
])('finds the lists in %j', async (text, expected) => {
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
  const { language, hintLanguage } = likelyLanguages(table, entries, {}, packs, 'en');
  expect(`${language} ${hintLanguage}`).toBe(expected);
});

test('the way back names the packs that were saved', () => {
  expect(withPacks('/homework/new?class=7&pack=old', ['a', 'b'])).toBe(
    '/homework/new?class=7&pack=a&pack=b',
  );
});
