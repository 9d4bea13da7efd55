import * as v from 'valibot';
import { BoxTable } from '../boxes/box-table';
import { CopyTable } from '../copies/copy-table';
import { messageOf, OperatorError } from '../operator-error';
import { ScoreTable } from '../scores/score-table';
import { LATEST_VERSION, migrate } from './migrations';
import { sql, type Database, type StoreDatabase } from './sql';
import { openSqliteStore } from './sqlite-store';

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
