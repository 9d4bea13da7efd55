import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import type { ResolveModulePreloadDependenciesFn, Rolldown } from 'vite';
import { defineConfig } from 'vitest/config';
import { ALIAS } from './scripts/site/alias.ts';
import { aruco } from './scripts/site/aruco-plugin.ts';
import { shortClassName } from './scripts/site/class-names.ts';
import { cmaps } from './scripts/site/cmaps-plugin.ts';
import { compactLists } from './scripts/site/lists-plugin.ts';
import { messages } from './scripts/site/messages-plugin.ts';
import { offline } from './scripts/site/offline-plugin.ts';
import { staticPages } from './scripts/site/pages-plugin.ts';
import { spareWordDefinitions } from './scripts/site/spare-words.ts';

const base = `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/');

/** A stock nginx does not know `.mjs`, and browsers refuse to run what it then sends. */
const assetFileNames = ({ names }: Rolldown.PreRenderedAsset): string =>
  `assets/[name]-[hash]${names[0]?.endsWith('.mjs') ? '.js' : '[extname]'}`;

/** A catalogue is named for its language, and a package's `es` folder would look the same. */
const chunkFileNames = ({ facadeModuleId }: Rolldown.PreRenderedChunk): string =>
  `assets/[name]${facadeModuleId?.endsWith('.po') ? '-messages' : ''}-[hash].js`;

/** What the first script loads later can wait a round trip, so it need not list their imports. Home cannot. */
const resolveDependencies: ResolveModulePreloadDependenciesFn = (file, imports, { hostId }) =>
  hostId.startsWith('assets/index-') && !file.includes('home-page') ? [] : imports;

/** The entry and the home screen each come in one file, with even what other screens share. */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'app', tags: ['$initial'], priority: 1 },
  { name: 'home-page', test: /app\/home-page\.tsx$/ },
];

/** Only what says 'use memo' is compiled. Compiling all would put the first word over its budget. */
const compiledReact = react({ compiler: { compilationMode: 'annotation', logDiagnostics: true } });

export default defineConfig(({ command }) => ({
  base,
  define: spareWordDefinitions(),
  plugins: [
    messages(),
    compiledReact,
    aruco(),
    cmaps(),
    compactLists(),
    staticPages(),
    offline(base),
  ],
  worker: { plugins: () => [aruco()] },
  // React has this hook itself, so the router needs no stand-in for it.
  resolve: { alias: { ...ALIAS, 'use-sync-external-store/shim/index.js': 'react' } },
  css: { modules: command === 'build' ? { generateScopedName: shortClassName } : {} },
  server: { port: 4747, strictPort: true },
  preview: { port: 4747, strictPort: true },
  build: {
    // The floor lacks only static blocks, which check-floor refuses. Aiming at it would rewrite every class.
    target: 'es2022',
    // The PDF reader is over the usual limit, and loads only for a file.
    chunkSizeWarningLimit: 1500,
    cssTarget: browserslistToEsbuild(),
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        assetFileNames,
        chunkFileNames,
        codeSplitting: { groups },
      },
    },
  },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    setupFiles: 'tests/setup.ts',
  },
}));
