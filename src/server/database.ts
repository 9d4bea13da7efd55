import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type Database from 'libsql';
import { migrate } from './migrations';
import { messageOf, OperatorError } from './operator-error';

/** libsql ships a binary for each kind of machine, and not for all. */
export class NoSqliteError extends OperatorError {}

/** Opens the file, or makes it, and leaves it sound and up to date. One that is not is refused. */
export async function openDatabase(file: string): Promise<Database.Database> {
  const { default: Sqlite } = await import('libsql').catch((error: unknown) => {
    throw new NoSqliteError(
      `The shared leaderboard needs libsql's SQLite binary for ${process.platform}-${process.arch}, which did not load (${messageOf(error)}).`,
    );
  });

  return explained(file, () => {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    accessSync(dirname(file), constants.W_OK);
    // Version 0.1.0 left this log. SQLite cannot tell whether it belongs to the file beside it.
    if (existsSync(`${file}-wal`)) {
      console.warn(
        `Reading ${file}-wal as part of the data. If you have just restored a backup, stop, delete any -wal and -shm files there, and restore it again.`,
      );
    }
    // The operator's commands write while the server runs, so each waits its turn.
    const db = new Sqlite(file, { timeout: 5000 });
    checkDatabase(db, 'integrity_check');
    migrate(db);
    // With no write-ahead log, a commit is in the file itself, however the process ends.
    // EXTRA syncs the folder too, so an acknowledged score outlives even a power cut.
    db.exec('PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA');
    return db;
  });
}

/**
 * Throws unless the whole file, as it is on the disk now, can be read, and can be written.
 * The slower check also holds each index against its table.
 */
export function checkDatabase(db: Database.Database, how: 'integrity_check' | 'quick_check'): void {
  db.exec('PRAGMA shrink_memory');
  const [finding] = db.prepare(`PRAGMA ${how}(1)`).pluck().all();
  if (finding !== 'ok') throw new Error('database disk image is malformed');
  try {
    // A write that is taken back still needs a journal, which a full or read-only disk refuses.
    db.exec('BEGIN IMMEDIATE; PRAGMA user_version = 0');
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

/** Turns a failure of the work into one line for the operator: what is wrong, and what to do. */
export function explained<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = messageOf(error);
    throw new OperatorError(
      /malformed|not a database/.test(cause)
        ? `${file} is damaged (${cause}). Restore a backup, or move it away to begin with an empty leaderboard.`
        : `Cannot keep data in ${dirname(file)} (${cause}). Try --data DIR.`,
    );
  }
}
