import pg from 'pg';
import { createClient } from 'redis';
import { inject } from 'vitest';

const byFolder = new Map();
let made = 0;

/**
 * Under `npm run test:cluster`, an empty Redis and PostgreSQL database for each data folder, so the
 * same tests run against both kinds of store. Otherwise nothing, which leaves SQLite.
 */
export function storesFor(folder) {
  const services = inject('services');
  if (!services) return {};
  if (!byFolder.has(folder)) byFolder.set(folder, emptyStores(services));
  return byFolder.get(folder);
}

async function emptyStores({ redis, postgres }) {
  const schema = `test_${process.pid}_${++made}`;
  const admin = new pg.Client(postgres);
  await admin.connect();
  await admin.query(`CREATE SCHEMA ${schema}`).finally(() => admin.end());
  // Channels are not kept apart by database, but two tests are unlikely to draw one room code.
  const counter = await createClient({ url: redis }).connect();
  const index = await counter.incr('databases').finally(() => counter.destroy());
  return { redis: `${redis}/${index}`, database: `${postgres}?options=-csearch_path%3D${schema}` };
}
