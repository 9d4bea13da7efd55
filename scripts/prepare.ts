/** Builds whichever of the site and the command is out of date. npm runs this to install or pack. */
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isServable } from '@/server/http/site';

const SHARED = ['src', 'package.json', 'package-lock.json'];
const SITE = [...SHARED, 'public', 'index.html', 'vite.config.ts', 'scripts/site', '.env'];
const COMMAND = [...SHARED, 'vite.server.config.ts'];

function lastChange(path: string): number {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory()
    ? readdirSync(path).map((name) => lastChange(join(path, name)))
    : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function isStale(built: string, sources: string[]): boolean {
  return lastChange(built) < Math.max(...sources.map(lastChange));
}

/** Standard output is left to `npm pack`, whose callers read it. */
function run(script: string, what: string): void {
  console.error(`Building the ${what}…`);
  const env = { ...process.env, BASE_PATH: '', NODE_ENV: 'production' };
  execSync(`npm run ${script}`, { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

if (isStale('dist/index.html', SITE) || !isServable('dist')) run('build', 'game');
if (isStale('dist-server/main.js', COMMAND)) run('build:server', 'server');
