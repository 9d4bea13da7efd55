import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { DATABASE_FILE, openStore } from '../../src/server/store';
import { tempFolder, writeFiles } from './support/serve';

function folderWith(sql) {
  const folder = tempFolder();
  const db = new Database(join(folder, DATABASE_FILE));
  db.exec(sql);
  db.close();
  return folder;
}

test('a database of version 1 opens with all that it held', () => {
  const store = openStore(folderWith(readFileSync('tests/fixtures/server/version-1.sql', 'utf8')));
  expect(store.secret).toBe('5EC2E7');
  expect(store.all()).toEqual([
    { id: '1', board: 'words/easy', name: 'José', points: 220, tiebreak: 0, at: 1790000000000 },
    { id: '3', board: 'wake-up/1', name: 'Mei', points: 1200, tiebreak: 9120, at: 1790000120000 },
  ]);
  expect(store.entryOf('removed-ticket').id).toBe('2');
  expect(store.countWordCall(1790000000000, 7)).toBe(false);
});

test.each([
  ['from a newer version', () => folderWith('PRAGMA user_version = 99'), 'newer'],
  [
    'that is no database',
    () => writeFiles(tempFolder(), { [DATABASE_FILE]: 'notes'.repeat(99) }),
    'not a database',
  ],
])('a file %s is refused untouched', (_, makeFolder, message) => {
  const folder = makeFolder();
  const before = readFileSync(join(folder, DATABASE_FILE));
  expect(() => openStore(folder)).toThrow(message);
  expect(readFileSync(join(folder, DATABASE_FILE)).equals(before)).toBe(true);
});

test('a board is its best hundred', () => {
  const store = openStore(tempFolder());
  for (let points = 1; points <= 101; points++) {
    store.add(`ticket ${points}`, { board: 'b', name: 'Ana', points, tiebreak: 0, at: 5 });
  }
  const points = store.top('b', 0).map((entry) => entry.points);
  expect([points.length, points[0], points.at(-1)]).toEqual([100, 101, 2]);
});
