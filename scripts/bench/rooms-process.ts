import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import type { StoreSettings } from '@/server/storage/stores';

const FOLDER = '.cache/bench-rooms';

export interface Measured {
  url: string;
  /** Of all its threads, the kernel's work for it included. */
  usage: () => Promise<{ cpuMs: number; peakMb: number }>;
}

/** Bundled like the command, so that no TypeScript loader is in the measure. */
export async function buildServer(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  await build({
    configFile: 'vite.server.config.ts',
    logLevel: 'warn',
    build: { outDir: FOLDER, rolldownOptions: { input: ['scripts/bench/rooms-server.ts'] } },
  });
  cpSync('public/word-lists', `${FOLDER}/site/word-lists`, { recursive: true });
  writeFileSync(`${FOLDER}/site/404.html`, '<script src="/assets/none.js"></script>');
}

/** Starts a server with empty data, or the bare echo, for the length of the work. */
export async function withProcess<T>(
  kind: Partial<StoreSettings> | 'echo',
  work: (server: Measured) => Promise<T>,
): Promise<T> {
  const place = { site: `${FOLDER}/site`, data: mkdtempSync(`${FOLDER}/data-`), port: 0 };
  const args = kind === 'echo' ? [] : [JSON.stringify({ ...place, ...kind })];
  const child = fork(`${FOLDER}/rooms-server.js`, args, { execArgv: [] });
  const exited = once(child, 'exit');
  async function reply<R>(): Promise<R> {
    const died = exited.then(() => Promise.reject(new Error('The server ended.')));
    return (await Promise.race([once(child, 'message'), died]))[0] as R;
  }
  try {
    const url = await reply<string>();
    return await work({ url, usage: () => (child.send('usage'), reply()) });
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}
