import * as v from 'valibot';
import { OperatorError } from '../operator-error';
import { script, sql, type Database, type SqlRow, type Statement } from './sql';
import type { Store } from './store';

const TABLES = ['scores', 'word_calls', 'boxes', 'messages', 'copies', 'copy_changes'];

/** Few, since a row may be a photo. */
const PAGE_ROWS = 100;

const valuesSchema = v.array(v.union([v.string(), v.number()]));

/**
 * From SQLite into an empty PostgreSQL, in one transaction. The secret goes too, so tickets stay good.
 * Gives how many rows each table had.
 */
export async function copyStore(from: Store, to: Store): Promise<Record<string, number>> {
  const held = await to.db.all(sql`
    SELECT 1 FROM scores UNION ALL SELECT 1 FROM boxes UNION ALL SELECT 1 FROM copies LIMIT 1`);
  if (held.length > 0) {
    throw new OperatorError(
      'That database already has scores, homework or copies. Copy into an empty one.',
    );
  }
  const counts: Record<string, number> = {};

  async function* statements(): AsyncGenerator<Statement> {
    yield sql`UPDATE server SET secret = ${from.secret}`;
    for (const table of TABLES) {
      counts[table] = 0;
      for await (const row of rowsOf(from.db, table)) {
        counts[table]++;
        yield insertion(table, row);
      }
    }
    yield sql`SELECT setval(pg_get_serial_sequence('scores', 'id'), max(id)) FROM scores`;
  }

  await to.db.batch(statements());
  return counts;
}

async function* rowsOf(db: Database, table: string): AsyncGenerator<SqlRow> {
  for (let after = -1, isFull = true; isFull;) {
    const page = await db.all(
      script(
        `SELECT rowid AS place, * FROM ${table} WHERE rowid > ${after} ORDER BY rowid LIMIT ${PAGE_ROWS}`,
      ),
    );
    isFull = page.length === PAGE_ROWS;
    for (const { place, ...row } of page) {
      after = Number(place);
      yield row;
    }
  }
}

function insertion(table: string, row: SqlRow): Statement {
  const names = Object.keys(row);
  const commas = names.slice(1).map(() => ', ');
  return {
    parts: [`INSERT INTO ${table} (${names.join(', ')}) VALUES (`, ...commas, ')'],
    values: v.parse(valuesSchema, Object.values(row)),
  };
}
