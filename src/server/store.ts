import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import * as v from 'valibot';
import { BOARD_SIZE, type Entry } from '../engine/ranking';
import { boardSchema, entrySchema } from '../formats/ranked-api';
import { migrate } from './migrations';
import { messageOf, OperatorError } from './operator-error';

export const DATABASE_FILE = 'neon-recess.db';

const HOUR = 3_600_000;
const ENTRY = 'CAST(id AS TEXT) AS id, board, name, points, tiebreak, at';

/** Everything that outlives the process. A write is on the disk by the time that it returns. */
export interface Store {
  /** Signs tickets, which therefore outlive a restart. */
  secret: string;
  /** What a ticket was used for, even if the entry has since been removed. */
  entryOf: (ticket: string) => Entry | undefined;
  add: (ticket: string, entry: Omit<Entry, 'id'>) => Entry;
  top: (board: string, since: number) => Entry[];
  /** Oldest first. */
  all: () => Entry[];
  remove: (id: string) => boolean;
  /** Counts one call to WordsAPI, unless the last day has already had `most`. */
  countWordCall: (now: number, most: number) => boolean;
  close: () => void;
}

export function openStore(folder: string): Store {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    // The operator's commands write while the server runs, so each waits its turn.
    const db = new Database(join(folder, DATABASE_FILE), { timeout: 5000 });
    migrate(db);
    return storeOver(db);
  } catch (error) {
    throw new OperatorError(`Cannot keep data in ${folder} (${messageOf(error)}). Try --data DIR.`);
  }
}

function storeOver(db: Database.Database): Store {
  const [secret] = db.prepare('SELECT secret FROM server').pluck().all();
  const byTicket = db.prepare(`SELECT ${ENTRY} FROM scores WHERE ticket = ?`);
  const insert = db.prepare(`
    INSERT INTO scores (ticket, board, name, points, tiebreak, at)
    VALUES (:ticket, :board, :name, :points, :tiebreak, :at)`);
  const top = db.prepare(`
    SELECT ${ENTRY} FROM scores WHERE board = ? AND at >= ? AND NOT removed
    ORDER BY points DESC, tiebreak DESC, at, scores.id LIMIT ${BOARD_SIZE}`);
  const all = db.prepare(`SELECT ${ENTRY} FROM scores WHERE NOT removed ORDER BY scores.id`);
  // The row stays, without its name, so that its ticket stays used.
  const remove = db.prepare(
    `UPDATE scores SET removed = 1, name = '' WHERE id = ? AND NOT removed`,
  );
  // The day is the last 24 hours, since the service's own begins at an hour that we do not know.
  const countCall = db.prepare(`
    INSERT INTO word_calls (hour, calls) SELECT :hour, 1
    WHERE (SELECT total(calls) FROM word_calls WHERE hour >= :hour - 24) < :most
    ON CONFLICT (hour) DO UPDATE SET calls = calls + 1`);

  return {
    secret: v.parse(v.string(), secret),
    entryOf: (ticket) => v.parse(v.optional(entrySchema), byTicket.all(ticket)[0]),
    add: (ticket, entry) => ({
      ...entry,
      id: String(insert.run({ ...entry, ticket }).lastInsertRowid),
    }),
    top: (board, since) => v.parse(boardSchema, top.all(board, since)),
    all: () => v.parse(boardSchema, all.all()),
    remove: (id) => remove.run(id).changes > 0,
    countWordCall: (now, most) => countCall.run({ hour: Math.floor(now / HOUR), most }).changes > 0,
    close() {
      // Leaves the one file complete, for whoever copies it.
      db.exec('PRAGMA wal_checkpoint(PASSIVE)');
      db.close();
    },
  };
}
