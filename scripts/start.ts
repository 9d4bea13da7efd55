import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';

const SOURCES = ['src', 'public', 'index.html', 'vite.config.ts', 'package-lock.json', '.env'];

function lastChange(path: string): number {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory()
    ? readdirSync(path).map((name) => lastChange(join(path, name)))
    : [];
  return Math.max(stats.mtimeMs, ...inside);
}

if (lastChange('dist/index.html') < Math.max(...SOURCES.map(lastChange))) {
  console.log('Building the game…');
  await build({ logLevel: 'warn' });
}

const server = await preview();
console.log(`Neon Recess is at ${server.resolvedUrls?.local[0]}`);
