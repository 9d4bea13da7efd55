import * as v from 'valibot';
import { BoxTable } from '../boxes/box-table';
import { CopyTable } from '../copies/copy-table';
import { messageOf, OperatorError } from '../operator-error';
import { ScoreTable } from '../scores/score-table';
import { LATEST_VERSION, migrate } from './migrations';
import { sql, type Database, type StoreDatabase } from './sql';
import { openSqliteStore } from './sqlite-store';

const HOUR = 3_600_000;

/** A folder for SQLite, unless there is the URL of a PostgreSQL database. */
export interface StorePlace {
  data: string;
  database?: string;
}

/** Everything but rooms that outlives the process. A write is on the disk once it resolves. */
export interface Store {
  db: StoreDatabase;
  /** Signs tickets and staff passes, which therefore outlive a restart. */
  secret: string;
  scores: ScoreTable;
  boxes: BoxTable;
  copies: CopyTable;
  /** Counts one call to WordsAPI, unless the last day has already had `most`. */
  countWordCall: (now: number, most: number) => Promise<boolean>;
}

/** Leaves the database sound and up to date, or rejects with an `OperatorError` that says why not. */
export async function openStore({ data, database }: StorePlace): Promise<Store> {
  const db = database
    ? (await import('./postgres')).openPostgres(database)
    : await openSqliteStore(data);
  try {
    const version = await db.version();
    // A database that has lost its secret is refused before a migration can touch it.
    if (version > 0 && version < LATEST_VERSION) await secretOf(db);
    await migrate(db, version);
    return {
      db,
      secret: await secretOf(db),
      scores: new ScoreTable(db),
      boxes: new BoxTable(db),
      copies: new CopyTable(db),
      countWordCall: (now, most) => countWordCall(db, Math.floor(now / HOUR), most),
    };
  } catch (error) {
    await db.close();
    throw new OperatorError(db.explain(messageOf(error)));
  }
}

async function secretOf(db: Database): Promise<string> {
  const [server] = await db.all(sql`SELECT secret FROM server`);
  return v.parse(v.string('its secret is malformed'), server?.secret);
}

/** The day is the last 24 hours, since the service's own begins at an hour that we do not know. */
async function countWordCall(db: Database, hour: number, most: number): Promise<boolean> {
  const counted = await db.batch([
    // Takes a lock, so that two processes cannot both make the last call.
    sql`UPDATE server SET secret = secret`,
    sql`INSERT INTO word_calls (hour, calls) SELECT ${hour}, 1
        WHERE (SELECT coalesce(sum(calls), 0) FROM word_calls WHERE hour >= ${hour - 24}) < ${most}
        ON CONFLICT (hour) DO UPDATE SET calls = word_calls.calls + 1 RETURNING calls`,
  ]);
  return counted.length > 0;
}
