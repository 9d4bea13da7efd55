import { defineConfig } from 'vite';

/** Bundles the command. Packages stay outside it, as `dependencies`. */
export default defineConfig({
  publicDir: false,
  build: { ssr: 'src/server/main.ts', outDir: 'dist-server', target: 'node20' },
});
