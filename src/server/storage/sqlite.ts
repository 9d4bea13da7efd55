import { accessSync, constants, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf, OperatorError } from '../operator-error';
import type { Database, SqlRow, Statement } from './sql';

/** The operator's commands write while the server runs, so each waits its turn. */
const PATIENCE_MS = 5000;
const CLOSED = 'database is closed';

export interface Job {
  statements: Statement[];
  /** In seconds of the process's uptime, which no change of the clock moves. */
  sentAt: number;
}

export type JobResult = { rows: SqlRow[] } | { error: string };

/** libsql ships a binary for each kind of machine, and not for all. */
export class NoSqliteError extends OperatorError {}

/** Opens the file, or makes it, on a thread of its own. */
export async function openSqlite(file: string): Promise<Database> {
  await import('libsql').catch((error: unknown) => {
    throw new NoSqliteError(
      `Keeping data needs libsql's SQLite binary for ${process.platform}-${process.arch}, which did not load (${messageOf(error)}).`,
    );
  });
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw new OperatorError(cannotKeep(file, messageOf(error)));
  }

  const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
    workerData: { file, patienceMs: PATIENCE_MS },
    execArgv: [],
  });
  /** The worker answers in order. */
  const waiting: ((result: JobResult) => void)[] = [];
  let ending: string | undefined;
  worker.on('message', (result: JobResult) => waiting.shift()?.(result));
  worker.on('error', (error) => (ending = messageOf(error)));
  const exited = new Promise((resolve) => worker.on('exit', resolve)).then(() => {
    const error = (ending ??= CLOSED);
    for (const answer of waiting.splice(0)) answer({ error });
  });

  async function batch(given: Statement[] | AsyncIterable<Statement>): Promise<SqlRow[]> {
    const statements = Array.isArray(given) ? given : await gather(given);
    if (ending) throw new Error(ending);
    worker.postMessage({ statements, sentAt: process.uptime() } satisfies Job);
    const result = await new Promise<JobResult>((resolve) => waiting.push(resolve));
    if ('error' in result) throw new Error(result.error);
    return result.rows;
  }

  return {
    batch,
    all: (statement) => batch([statement]),
    close() {
      // Nothing may follow this to the thread: libsql aborts the process if a closed file is used.
      if (!ending) worker.postMessage(null);
      ending ??= CLOSED;
      return exited;
    },
  };
}

async function gather(given: AsyncIterable<Statement>): Promise<Statement[]> {
  const statements: Statement[] = [];
  for await (const statement of given) statements.push(statement);
  return statements;
}

export function cannotKeep(file: string, cause: string): string {
  return `Cannot keep data in ${dirname(file)} (${cause}). Try --data DIR.`;
}

export function isDamage(cause: string): boolean {
  return /malformed|not a database/.test(cause);
}

/** Rejects unless SQLite finds nothing wrong. */
export async function expectSound(db: Database, check: Statement): Promise<void> {
  const [finding = {}] = await db.all(check);
  if (Object.values(finding)[0] !== 'ok') throw new Error('database disk image is malformed');
}
