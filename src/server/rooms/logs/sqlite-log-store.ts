import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { count, parseJson, validItemsOf } from '@/protocol/schemas';
import { log } from '@/server/log';
import { messageOf } from '@/server/operator-error';
import { sql, type Database } from '@/server/storage/sql';
import { expectSound, isDamage, openSqlite } from '@/server/storage/sqlite';
import { memoryLogStore, type Changes, type LogStore } from './log-store';
import { LONGEST_OUTAGE_MS } from './play-clock';
import { summarySchema, PAGE_ENTRIES } from './room-logs';

/** Apart from the store, so that no backup has nicknames in it and no lock on that holds up a room. */
const ROOMS_FILE = 'rooms.db';

const VERSION = 1;
const TABLES = sql`
  CREATE TABLE rooms (code TEXT PRIMARY KEY, note TEXT NOT NULL);
  CREATE TABLE entries (
    code TEXT, seq INTEGER, at INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (code, seq)
  ) WITHOUT ROWID;
  CREATE TABLE clock (at INTEGER NOT NULL, real INTEGER NOT NULL);
  INSERT INTO clock VALUES (0, 0);
  PRAGMA user_version = 1`;

const entriesSchema = v.array(v.object({ seq: count, at: count, text: v.string() }));
const clockSchema = v.object({ at: count, real: count }, 'its clock is malformed');
const roomsSchema = validItemsOf(
  v.object({
    code: v.string(),
    lastSeq: count,
    summary: v.pipe(v.string(), v.transform(parseJson), summarySchema),
  }),
);

/** Rooms last an hour, so trouble with their file is never a reason not to serve. */
export async function openLogStore(folder: string, mayReplace = true): Promise<LogStore> {
  const file = join(folder, ROOMS_FILE);
  let db: Database | undefined;
  try {
    db = await openSqlite(file);
    return await logStoreIn(db, file);
  } catch (error) {
    await db?.close();
    const cause = messageOf(error);
    if (mayReplace && isDamage(cause)) {
      log.warn({ cause }, `${ROOMS_FILE} was damaged, and its rooms are lost`);
      deleteDatabase(file);
      return openLogStore(folder, false);
    }
    log.warn({ cause }, `Cannot use ${ROOMS_FILE}, so rooms will not outlive this process`);
    return memoryLogStore();
  }
}

async function logStoreIn(db: Database, file: string): Promise<LogStore> {
  // The lock keeps a second server on the same folder from writing to the same logs.
  await db.all(sql`
    PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON`);
  await expectSound(db, sql`PRAGMA quick_check(1)`);
  const version = Number((await db.all(sql`PRAGMA user_version`))[0]?.user_version);
  if (version > VERSION) throw new Error('it was written by a newer Neon Recess');
  if (version === 0) await db.batch([TABLES, sql`UPDATE clock SET real = ${Date.now()}`]);

  const clock = v.parse(clockSchema, (await db.all(sql`SELECT * FROM clock`))[0]);
  const outage = Date.now() - clock.real;
  const rooms = await db.all(sql`
    SELECT code, note AS summary, (SELECT max(seq) FROM entries WHERE code = rooms.code) AS lastSeq FROM rooms`);

  return {
    found: {
      at: clock.at + (outage > LONGEST_OUTAGE_MS ? outage : 0),
      rooms: v.parse(roomsSchema, rooms),
    },
    write: (changes) => write(db, changes),
    async read(code, after) {
      const rows = await db.all(sql`
        SELECT seq, at, text FROM entries WHERE code = ${code} AND seq > ${after}
        ORDER BY seq LIMIT ${PAGE_ENTRIES}`);
      return v.parse(entriesSchema, rows);
    },
    async close(isEmpty) {
      await db.close();
      if (isEmpty) deleteDatabase(file);
    },
  };
}

async function write(db: Database, { at, removed, entries, summaries }: Changes): Promise<void> {
  const rows = entries.map(([code, { seq, text }]) => [code, seq, text]);
  await db.batch([
    ...summaries.map(
      ([code, summary]) => sql`REPLACE INTO rooms VALUES (${code}, ${JSON.stringify(summary)})`,
    ),
    // One statement for them all, since each call into libsql costs more than a row does.
    sql`REPLACE INTO entries
        SELECT value ->> 0, value ->> 1, ${at}, value ->> 2 FROM json_each(${JSON.stringify(rows)})`,
    ...removed.flatMap((code) => [
      sql`DELETE FROM rooms WHERE code = ${code}`,
      sql`DELETE FROM entries WHERE code = ${code}`,
    ]),
    sql`UPDATE clock SET at = ${at}, real = ${Date.now()}`,
  ]);
}

function deleteDatabase(file: string): void {
  for (const ending of ['-wal', '']) rmSync(file + ending, { force: true });
}
