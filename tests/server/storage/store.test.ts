import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { countWordCall } from '@/server/http/words-proxy';
import { log } from '@/server/log';
import { sql } from '@/server/storage/sql';
import { DATABASE_FILE } from '@/server/storage/sqlite-store';
import { openStore } from '@/server/storage/store';
import { boxAt, OTHER } from '../support/box';
import { zeroPage } from '../support/damage';
import { wordLog } from '../support/logs';
import { ANIMALS, classroom, serve, tempFolder, writeFiles } from '../support/serve';

const VERSION_1 = readFileSync('tests/fixtures/server/version-1.sql', 'utf8');

async function open(data) {
  const store = await openStore({ data });
  onTestFinished(store.db.close);
  return store;
}

function folderWith(sql) {
  const folder = tempFolder();
  const db = new Database(join(folder, DATABASE_FILE));
  db.exec(sql);
  db.close();
  return folder;
}

/** Every page stays well formed, but the index of ranks no longer agrees with its table. */
function withWrongIndex() {
  const folder = folderWith(VERSION_1);
  const file = join(folder, DATABASE_FILE);
  const bytes = readFileSync(file);
  bytes.write('wake-up/2', bytes.lastIndexOf('wake-up/1'));
  writeFileSync(file, bytes);
  return folder;
}

test('a database of version 1 opens with all that it held', async () => {
  const store = await open(folderWith(VERSION_1));
  expect(store.secret).toBe('5EC2E7');
  expect(await store.scores.all()).toEqual([
    { id: '1', board: 'words/easy', name: 'José', points: 220, tiebreak: 0, at: 1790000000000 },
    { id: '3', board: 'wake-up/1', name: 'Mei', points: 1200, tiebreak: 9120, at: 1790000120000 },
  ]);
  expect((await store.scores.entryOf('removed-ticket')).id).toBe('2');
  expect(await countWordCall(store.db, 1790000000000, 7)).toBe(false);
});

test('a database of version 1 gains boxes', async () => {
  const box = boxAt(await serve({ data: folderWith(VERSION_1) }));
  await box.put();
  expect((await box.send('AAAA')).status).toBe(200);
});

test.each([2, 3])('what a database of version %i held is there 399 days on', async (version) => {
  const data = folderWith(readFileSync(`tests/fixtures/server/version-${version}.sql`, 'utf8'));
  const at = 1790000000000;
  const server = await serve({ data, now: () => at + 399 * 24 * 3_600_000 });
  const [homework, profiles] = [boxAt(server), boxAt(server, OTHER)];
  expect((await homework.read()).body.messages).toEqual([{ seq: 1, sealed: 'AAAA', at }]);
  expect((await profiles.read()).body.messages).toEqual([{ seq: 1, sealed: 'CCCC', at }]);
  expect((await homework.send('BBBB')).body).toEqual({ seq: 2 });

  // It may be a backup, and the teacher's device may have read far past it.
  await homework.put();
  await homework.send('DDDD');
  expect((await homework.read(10_000)).body.messages).toMatchObject([{ sealed: 'DDDD' }]);
});

test('a box forgets the oldest of its deleted messages, and no message that it holds', async () => {
  const { db, boxes } = await open(tempFolder());
  await db.all(sql`
    WITH RECURSIVE n(seq) AS (SELECT 1 UNION ALL SELECT seq + 1 FROM n WHERE seq < 10002)
    INSERT INTO messages (box, seq, digest, at, removed, bytes, sealed)
    SELECT 'box', seq, seq, 0, seq BETWEEN 2 AND 10001, 256, '' FROM n`);
  await boxes.removeMessage('box', 10_002);
  expect(await db.all(sql`SELECT seq FROM messages ORDER BY seq LIMIT 2`)).toEqual([
    { seq: 1 },
    { seq: 3 },
  ]);
});

test.each([
  ['from a newer version', () => folderWith('PRAGMA user_version = 99'), 'newer'],
  [
    'that is no database',
    () => writeFiles(tempFolder(), { [DATABASE_FILE]: 'notes'.repeat(99) }),
    'not a database',
  ],
  ...[2, 3, 4, 5, 6].map((page) => [
    `with page ${page} zeroed`,
    () => zeroPage(folderWith(VERSION_1), page),
    'is damaged',
  ]),
  ['with a wrong index', withWrongIndex, 'is damaged'],
  ['without its secret', () => folderWith(`${VERSION_1}; DELETE FROM server`), 'is damaged'],
])('a file %s is refused untouched', async (_, makeFolder, message) => {
  const folder = makeFolder();
  const before = readFileSync(join(folder, DATABASE_FILE));
  await expect(open(folder)).rejects.toThrow(message);
  expect(readFileSync(join(folder, DATABASE_FILE)).equals(before)).toBe(true);
});

test('closing answers what was asked before it, and refuses what is asked after', async () => {
  const { db } = await open(tempFolder());
  const ask = () => db.all(sql`SELECT 1 AS one`).catch(({ message }) => message);
  // With the thread kept busy, all of these are in its queue before it closes the file.
  const busy = db.all(sql`
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
    SELECT count(*) FROM n`);
  const [before, , after] = await Promise.all([ask(), db.close(), ask(), db.close(), busy]);
  expect(before).toEqual([{ one: 1 }]);
  expect(after).toBe('database is closed');
});

test('a board is its best hundred', async () => {
  const store = await open(tempFolder());
  for (let points = 1; points <= 101; points++) {
    await store.scores.add(`ticket ${points}`, {
      board: 'b',
      name: 'Ana',
      points,
      tiebreak: 0,
      at: 5,
    });
  }
  const points = (await store.scores.top('b', 0)).map((entry) => entry.points);
  expect([points.length, points[0], points.at(-1)]).toEqual([100, 101, 2]);
});

test.each([
  ["points = 'lots'", ['José']],
  ['points = -1', ['José']],
  ['at = 9000000000000000', ['José']],
  ["tiebreak = CAST(x'ff' AS TEXT)", ['José']],
  ["name = CAST(x'4dff69' AS TEXT)", ['M\ufffdi', 'José']],
])('a row with %s costs only itself', async (change, names) => {
  const sql = `UPDATE scores SET board = 'words/easy', ${change} WHERE id = 3`;
  const store = await open(folderWith(`${VERSION_1}; ${sql}`));
  expect((await store.scores.top('words/easy', 0)).map(({ name }) => name)).toEqual(names);
  expect((await store.scores.all()).map(({ name }) => name)).toEqual(names.toReversed());
});

test('a class plays on while the database is locked, and what waited for it is then stored', async () => {
  const server = await serve();
  const { host, players } = await classroom(server, 'Ana');
  const other = new Database(join(server.data, DATABASE_FILE), { timeout: 5000 });
  onTestFinished(() => other.close());
  other.exec('BEGIN EXCLUSIVE');
  const putting = boxAt(server).put();
  await host.ask('host', { type: 'start' });
  expect((await players[0].guess('oter')).board.outcome).toBe('won');
  other.exec('ROLLBACK');
  expect((await putting).status).toBe(200);
});

const HEALTHY = { status: 200, body: { ok: true } };
const FAILING = { status: 500, body: { reason: 'server-error' } };

function errorsLogged() {
  const errors = vi.spyOn(log, 'error').mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  return errors;
}

test('the health check finds damage that no request has met, and its repair', async () => {
  const errors = errorsLogged();
  const { get, data, clock } = await serve();
  const sound = readFileSync(join(data, DATABASE_FILE));
  expect(await get('health')).toEqual(HEALTHY);
  zeroPage(data, 3);
  clock.now += 30_000;
  expect(await get('health')).toEqual(FAILING);
  expect(errors).toHaveBeenLastCalledWith(expect.stringContaining('is damaged'));
  writeFileSync(join(data, DATABASE_FILE), sound);
  clock.now += 30_000;
  expect(await get('health')).toEqual(HEALTHY);
});

test('the health check fails as soon as a save has', async () => {
  errorsLogged();
  const { get, post, data, clock } = await serve();
  const { body } = await post('tickets', ANIMALS);
  clock.now += 60_000;
  expect(await get('health')).toEqual(HEALTHY);
  rmSync(join(data, DATABASE_FILE));
  expect(await post('scores', { ticket: body.id, name: 'Ana', log: [wordLog('oter')] })).toEqual(
    FAILING,
  );
  expect(await get('health')).toEqual(FAILING);
});
