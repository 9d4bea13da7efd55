import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, OperatorError } from '../operator-error';
import { copyStore } from '../storage/copy';
import { sql } from '../storage/sql';
import { DATABASE_FILE, openSqliteStore } from '../storage/sqlite-store';
import { openStore, type Store, type StorePlace } from '../storage/store';

/** Only serving makes a store, so that a mistyped folder is not taken for an empty one. */
function expectStoreIn(data: string): void {
  if (existsSync(join(data, DATABASE_FILE))) return;
  throw new OperatorError(`There is no ${DATABASE_FILE} in ${data}. Name its folder with --data.`);
}

async function withStore<T>(place: StorePlace, work: (store: Store) => Promise<T>): Promise<T> {
  if (!place.database) expectStoreIn(place.data);
  const store = await openStore(place);
  try {
    return await work(store);
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(store.db.explain(messageOf(error)));
  } finally {
    await store.db.close();
  }
}

export async function listScores(place: StorePlace): Promise<void> {
  const entries = await withStore(place, ({ scores }) => scores.all());
  if (entries.length === 0) {
    console.error(`There are no scores in ${place.database ? 'that database' : place.data}.`);
  }
  for (const { id, at, board, points, name } of entries) {
    console.log([id, new Date(at).toISOString(), board, points, name].join('\t'));
  }
}

export async function removeScore(place: StorePlace, id: string): Promise<void> {
  const removed = await withStore(place, ({ scores }) => scores.remove(id));
  if (!removed) throw new OperatorError(`There is no entry ${id}. See neon-recess scores.`);
  console.log(`Removed entry ${id}.`);
}

/** The store is not migrated, so a backup made before an upgrade suits the version before. */
export async function backUp(data: string, file: string): Promise<void> {
  expectStoreIn(data);
  if (existsSync(file)) throw new OperatorError(`${file} exists. Name a new file.`);
  const db = await openSqliteStore(data);
  // It gets its name only when it is whole. It holds the server's secret, so it is the owner's alone.
  const part = `${file}.part`;
  try {
    writeFileSync(part, '', { mode: 0o600 });
    await db.all(sql`VACUUM INTO ${part}`);
    renameSync(part, file);
  } catch (error) {
    if (existsSync(part)) rmSync(part);
    throw new OperatorError(`Cannot write ${file} (${messageOf(error)}).`);
  } finally {
    await db.close();
  }
  console.log(
    `Saved ${file}. To restore it, stop the server and put it in place of ${DATABASE_FILE}.`,
  );
}

export async function copyToPostgres(data: string, database: string): Promise<void> {
  const { scores, boxes, messages, copies } = await withStore({ data }, (from) =>
    withStore({ data, database }, (to) => copyStore(from, to)),
  );
  console.log(
    `Copied to PostgreSQL. Scores: ${scores}, boxes: ${boxes}, messages: ${messages}, copies: ${copies}.`,
  );
}
