import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { beforeAll, onTestFinished } from 'vitest';
import { launch } from '../../../scripts/launch';
import { apiAt, connect, SITE, writeFiles } from './serve';

/** The real bundle, beside a tiny site, and inside the checkout so that it finds its packages. */
export function useCommand() {
  let main;
  beforeAll(async () => {
    mkdirSync('.cache', { recursive: true });
    const folder = resolve(mkdtempSync('.cache/command-'));
    writeFiles(join(folder, 'dist'), SITE);
    const outDir = join(folder, 'dist-server');
    await build({ configFile: 'vite.server.config.ts', logLevel: 'warn', build: { outDir } });
    main = join(outDir, 'main.js');
    return () => rmSync(folder, { recursive: true });
  }, 60_000);

  return {
    run: (...args) =>
      new Promise((done) =>
        execFile(process.execPath, [main, ...args], (error, out, err) =>
          done({ code: error?.code ?? 0, out, err }),
        ),
      ),
    async launchServer(...args) {
      const logged = [];
      const server = await launch(process.execPath, [main, ...args], (line) => logged.push(line));
      onTestFinished(() => server.stop('SIGKILL'));
      return { ...server, ...apiAt(server.url), logged, connect: () => connect(server.url) };
    },
  };
}
