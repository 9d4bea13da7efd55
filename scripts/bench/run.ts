/** `npm run bench` runs every benchmark, and `npm run bench -- load frames` only those named. */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { openBrowser } from '../find-browser';
import { buildSite } from '../site/build-site';
import { hostLikePages } from '../site/pages-host';
import { benchBoard } from './board';
import { benchCardRanges, benchCards } from './cards/cards';
import { benchClasses } from './classes';
import { benchFrames } from './frames';
import { benchHomework } from './homework';
import { benchLighthouse } from './lighthouse';
import { benchLoad } from './load';
import { benchMarks } from './marks';
import type { Rig } from './phone';
import { benchPlay } from './play';
import { benchTaps } from './taps';
import { benchYears } from './years';

/** Its players time the answers, so they get a process that holds no browser's tools and results. */
async function benchRooms(): Promise<void> {
  const [code] = (await once(fork('scripts/bench/rooms.ts'), 'exit')) as [number | null];
  if (code !== 0) process.exitCode = 1;
}

const BENCHMARKS: Record<string, (rig: Rig) => Promise<void>> = {
  load: benchLoad,
  taps: benchTaps,
  play: benchPlay,
  frames: benchFrames,
  classes: benchClasses,
  homework: benchHomework,
  marks: benchMarks,
  years: benchYears,
  lighthouse: benchLighthouse,
  rooms: benchRooms,
  cards: benchCards,
  'card-ranges': benchCardRanges,
  board: benchBoard,
};

const names = Object.keys(BENCHMARKS);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;
if (!wanted.every((name) => names.includes(name))) {
  console.error(`The benchmarks are: ${names.join(', ')}.`);
  process.exit(2);
}

const outDir = resolve('.cache/bench/baseline');
await build({
  configFile: false,
  root: 'scripts/bench/baseline',
  plugins: [react()],
  logLevel: 'warn',
  build: { outDir, emptyOutDir: true },
});
const baseline = await hostLikePages(outDir);
const folder = buildSite('.cache/bench/site');
const site = await hostLikePages(folder);
const browser = await openBrowser();
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0]?.model}\n`);
try {
  for (const name of wanted) {
    await BENCHMARKS[name]?.({ browser, site: site.url, folder, baseline: baseline.url });
  }
} finally {
  await browser.close();
  site.close();
  baseline.close();
}
