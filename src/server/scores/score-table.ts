import * as v from 'valibot';
import { BOARD_SIZE, type ScoreEntry } from '@/engine/ranking';
import { scoreEntrySchema } from '@/protocol/ranked-api';
import { validItemsOf } from '@/protocol/schemas';
import { sql, type Database, type SqlRow } from '../storage/sql';

const withTextId = (row: SqlRow): SqlRow => ({ ...row, id: String(row.id) });

/** A row that is no entry is left out, and costs only itself. */
const entriesIn = (rows: SqlRow[]): ScoreEntry[] =>
  v.parse(validItemsOf(scoreEntrySchema), rows.map(withTextId));

/** The shared leaderboard. */
export class ScoreTable {
  constructor(private readonly db: Database) {}

  /** What a ticket was used for, even if the entry has since been removed. */
  async entryOf(ticket: string): Promise<ScoreEntry | undefined> {
    const [row] = await this.db.all(sql`SELECT * FROM scores WHERE ticket = ${ticket}`);
    return row && v.parse(scoreEntrySchema, withTextId(row));
  }

  /** Of two submissions of one ticket at the same moment, both get the entry of the first. */
  async add(ticket: string, entry: Omit<ScoreEntry, 'id'>): Promise<ScoreEntry> {
    const { board, name, points, tiebreak, at } = entry;
    const [row = {}] = await this.db.batch([
      sql`INSERT INTO scores (ticket, board, name, points, tiebreak, at)
          VALUES (${ticket}, ${board}, ${name}, ${points}, ${tiebreak}, ${at})
          ON CONFLICT (ticket) DO NOTHING`,
      sql`SELECT * FROM scores WHERE ticket = ${ticket}`,
    ]);
    return v.parse(scoreEntrySchema, withTextId(row));
  }

  async top(board: string, since: number): Promise<ScoreEntry[]> {
    return entriesIn(
      await this.db.all(sql`
        SELECT * FROM scores WHERE board = ${board} AND at >= ${since} AND removed = 0
        ORDER BY points DESC, tiebreak DESC, at, id LIMIT ${BOARD_SIZE}`),
    );
  }

  /** Oldest first. */
  async all(): Promise<ScoreEntry[]> {
    return entriesIn(await this.db.all(sql`SELECT * FROM scores WHERE removed = 0 ORDER BY id`));
  }

  /** The row stays, without its name, so that its ticket stays used. */
  async remove(id: string): Promise<boolean> {
    if (!/^\d{1,15}$/.test(id)) return false;
    const removed = await this.db.all(sql`
      UPDATE scores SET removed = 1, name = '' WHERE id = ${Number(id)} AND removed = 0
      RETURNING id`);
    return removed.length > 0;
  }
}
