import { defineConfig } from 'vite';
import { ALIAS } from './scripts/site/alias.ts';

/** Bundles the command. Packages stay outside it, as `dependencies`. */
export default defineConfig({
  resolve: { alias: ALIAS },
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist-server',
    target: 'node20',
    rolldownOptions: {
      input: ['src/server/main.ts', 'src/server/storage/sqlite-worker.js'],
      // All in one folder, since files find the site and the worker from where they are.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
