import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { staticPages } from './scripts/site/pages-plugin.ts';

export default defineConfig({
  base: `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/'),
  plugins: [react(), staticPages()],
  server: { port: 4747, strictPort: true },
  preview: { port: 4747, strictPort: true },
  build: { assetsInlineLimit: 0 },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    testTimeout: 30_000,
    setupFiles: 'tests/setup.ts',
  },
});
