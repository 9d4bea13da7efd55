import { join } from 'node:path';
import type Database from 'libsql';
import * as v from 'valibot';
import { BOARD_SIZE, type Entry } from '../engine/ranking';
import { entrySchema } from '../protocol/ranked-api';
import { validItemsOf } from '../protocol/schemas';
import { checkDatabase, explained, openDatabase } from './database';
import { columns, rowsOf } from './rows';

export const DATABASE_FILE = 'neon-recess.db';

const HOUR = 3_600_000;
const ENTRY = `CAST(id AS TEXT) AS id, ${columns('board', 'name', 'points', 'tiebreak', 'at')}`;
/** A row that is no entry is left out, and costs only itself. */
const entries = validItemsOf(entrySchema);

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
  /** Throws unless the file can be read and written. It reads all of it. */
  check: () => void;
  close: () => void;
}

/** Rejects with an `OperatorError` that says why the folder or its file will not do. */
export async function openStore(folder: string): Promise<Store> {
  const file = join(folder, DATABASE_FILE);
  const db = await openDatabase(file);
  return explained(file, () => storeOver(db, file));
}

function storeOver(db: Database.Database, file: string): Store {
  const [server] = rowsOf(db.prepare(`SELECT ${columns('secret')} FROM server`));
  const byTicket = db.prepare(`SELECT ${ENTRY} FROM scores WHERE ticket = ?`);
  const insert = db.prepare(`
    INSERT INTO scores (ticket, board, name, points, tiebreak, at)
    VALUES (:ticket, :board, :name, :points, :tiebreak, :at)`);
  const top = db.prepare(`
    SELECT ${ENTRY} FROM scores WHERE board = ? AND at >= ? AND NOT removed
    ORDER BY scores.points DESC, scores.tiebreak DESC, scores.at, scores.id
    LIMIT ${BOARD_SIZE}`);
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
    secret: v.parse(v.string('its secret is malformed'), server?.secret),
    entryOf: (ticket) => v.parse(v.optional(entrySchema), rowsOf(byTicket, ticket)[0]),
    add: (ticket, entry) => ({
      ...entry,
      id: String(insert.run({ ...entry, ticket }).lastInsertRowid),
    }),
    top: (board, since) => v.parse(entries, rowsOf(top, board, since)),
    all: () => explained(file, () => v.parse(entries, rowsOf(all))),
    remove: (id) => explained(file, () => remove.run(id).changes > 0),
    countWordCall: (now, most) => countCall.run({ hour: Math.floor(now / HOUR), most }).changes > 0,
    // Rooms wait while this runs.
    check: () => explained(file, () => checkDatabase(db, 'quick_check')),
    close: () => void db.close(),
  };
}
