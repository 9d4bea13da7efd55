import { sql, type Database, type SqlRow, type Statement } from './sql';

// A box's messages and a copy's changes are both numbered lists of sealed texts.

const PAGE_BYTES = 2 * 1024 * 1024;

/**
 * What `last_seq` becomes for that many new rows: at least the machine's time in microseconds. A
 * restored backup takes a counter back to numbers that readers have passed, but not the time.
 */
export function seqAfter(rows: number): Statement {
  const least = Date.now() * 1000;
  return sql`CASE WHEN last_seq < ${least} THEN ${least} ELSE last_seq END + ${rows}`;
}

/** The first rows of a `FROM … WHERE …`. One that is larger than a page comes alone. */
export async function pageOf(
  db: Database,
  columns: Statement,
  from: Statement,
  mostRows: number,
): Promise<{ rows: SqlRow[]; more: boolean }> {
  // The sizes first, so that no more than a page of text is ever read.
  const sizes = await db.all(sql`SELECT seq, bytes ${from} ORDER BY seq LIMIT ${mostRows + 1}`);
  let room = PAGE_BYTES;
  const fitting = sizes
    .slice(0, mostRows)
    .filter((row, at) => (room -= Number(row.bytes)) >= 0 || at === 0);
  const last = Number(fitting.at(-1)?.seq ?? 0);
  const rows = await db.all(sql`SELECT ${columns} ${from} AND seq <= ${last} ORDER BY seq`);
  return { rows, more: sizes.length > fitting.length };
}
