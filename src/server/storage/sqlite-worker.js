// @ts-check
// libsql blocks while it waits for the disk or a lock, so it has this thread to itself.
// The file is JavaScript because Node starts it as it is, in the tests too.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';

/** @type {{ file: string, patienceMs: number }} */
const { file, patienceMs } = workerData;
const db = new Sqlite(file, { timeout: patienceMs });
/** @type {Map<string, Sqlite.Statement<unknown[]>>} */
const prepared = new Map();
const utf8 = new TextDecoder();

/**
 * Text is selected as bytes, since libsql aborts the whole process on bad UTF-8.
 * @param {string} text
 */
function prepare(text) {
  const plain = db.prepare(text);
  if (!/^\s*SELECT/.test(text)) return plain;
  const columns = plain
    .columns()
    .map(({ name }) => `iif(typeof(${name}) = 'text', CAST(${name} AS BLOB), ${name}) AS ${name}`);
  return db.prepare(`SELECT ${columns.join(', ')} FROM (${text})`);
}

/** @param {import('./sql').Statement} statement */
function run({ parts, values }) {
  const text = parts.join('?');
  if (!/^\s*(SELECT|PRAGMA [^;=]*$)|RETURNING/.test(text) && values.length === 0) {
    db.exec(text);
    return [];
  }
  const statement = prepared.get(text) ?? prepare(text);
  // One that has failed is not used again, and a pragma does its work as it is prepared.
  prepared.delete(text);
  const rows = /** @type {import('./sql').SqlRow[]} */ (statement.all(values));
  if (!text.startsWith('PRAGMA')) prepared.set(text, statement);
  for (const row of rows) {
    for (const [name, value] of Object.entries(row)) {
      if (value instanceof ArrayBuffer) row[name] = utf8.decode(value);
    }
  }
  return rows;
}

/**
 * @param {import('./sqlite').Job} job
 * @returns {import('./sqlite').JobResult}
 */
function work({ statements, sentAt }) {
  try {
    // Behind a lock, each job in the queue would otherwise wait out its own five seconds.
    if ((process.uptime() - sentAt) * 1000 > patienceMs) return { error: 'database is busy' };
    if (statements.length > 1) db.exec('BEGIN IMMEDIATE');
    const rows = statements.map(run).at(-1) ?? [];
    if (statements.length > 1) db.exec('COMMIT');
    return { rows };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

parentPort?.on('message', (/** @type {import('./sqlite').Job | null} */ job) => {
  if (job) return parentPort?.postMessage(work(job));
  db.close();
  parentPort?.close();
});
