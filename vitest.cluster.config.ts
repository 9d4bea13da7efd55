import { defineConfig } from 'vitest/config';
import { ALIAS } from './scripts/site/alias.ts';

/** The server's own tests again, on Redis and PostgreSQL, and then those of a cluster. */
export default defineConfig({
  resolve: { alias: ALIAS },
  test: {
    include: [
      'tests/cluster/*.cluster.ts',
      'tests/server/**/{boxes,limits,room-games,room-logs,rooms,scores,staff,words-proxy}.test.ts',
      'tests/records/copies/server-copy.test.ts',
    ],
    globalSetup: 'tests/cluster/global-setup.ts',
    setupFiles: 'tests/setup.ts',
    maxWorkers: '100%',
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
