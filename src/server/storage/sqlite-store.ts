import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../operator-error';
import { script, sql, type StoreDatabase } from './sql';
import { cannotKeep, expectSound, isDamage, openSqlite } from './sqlite';

export const DATABASE_FILE = 'neon-recess.db';

/** All but the sealed messages, which may be gigabytes and are checked only at the start. */
const SMALL_TABLES = ['server', 'scores', 'word_calls', 'boxes'];

/** Opens the folder's database, or makes it. One that is damaged is refused untouched. */
export async function openSqliteStore(folder: string): Promise<StoreDatabase> {
  const file = join(folder, DATABASE_FILE);
  // Version 0.1.0 left this log. SQLite cannot tell whether it belongs to the file beside it.
  if (existsSync(`${file}-wal`)) {
    console.warn(
      `Reading ${file}-wal as part of the data. If you have just restored a backup, stop, delete any -wal and -shm files there, and restore it again.`,
    );
  }
  const db = await openSqlite(file);

  const explain = (cause: string): string =>
    isDamage(cause)
      ? `${file} is damaged (${cause}). Restore a backup, or move it away to begin with no scores, homework or copies.`
      : cannotKeep(file, cause);

  /** A write that is taken back still needs a journal, which a full or read-only disk refuses. */
  const tryWriting = (): Promise<unknown> => db.all(sql`BEGIN IMMEDIATE; PRAGMA user_version = 0`);

  try {
    await expectSound(db, sql`PRAGMA integrity_check(1)`);
    await tryWriting();
    // With no write-ahead log, a commit is in the file itself, however the process ends.
    // EXTRA syncs the folder too, so what was acknowledged outlives even a power cut.
    await db.all(sql`PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA`);
  } catch (error) {
    await db.close();
    throw new OperatorError(explain(messageOf(error)));
  }

  return {
    ...db,
    kind: 'sqlite',
    explain,
    version: async () => Number((await db.all(sql`PRAGMA user_version`))[0]?.user_version),
    setVersion: (version) => script(`PRAGMA user_version = ${version}`),
    async check() {
      // Forgets the pages that it holds, so that it is the disk that is checked.
      await db.all(sql`PRAGMA shrink_memory`);
      for (const table of SMALL_TABLES)
        await expectSound(db, script(`PRAGMA quick_check(${table})`));
      await tryWriting();
    },
  };
}
