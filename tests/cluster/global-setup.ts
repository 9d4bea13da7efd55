import { startPostgres, startRedis } from '../../scripts/services';

export default async function setup({ provide }) {
  // Each test gets a database of its own.
  const redis = await startRedis('--databases', '1000');
  const postgres = await startPostgres().catch(async (error) => {
    await redis.remove();
    throw error;
  });
  provide('services', { redis: redis.url, postgres: postgres.url });
  return () => Promise.all([redis.remove(), postgres.remove()]);
}
