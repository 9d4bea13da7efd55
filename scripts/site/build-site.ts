import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Builds the site into a folder with exactly these settings, whatever `.env` holds. */
export function buildSite(folder: string, settings: Record<string, string> = {}): string {
  const names = readFileSync('.env.example', 'utf8').match(/^\w+(?==)/gm) ?? [];
  const blank = Object.fromEntries([...names, 'BASE_PATH'].map((name) => [name, '']));
  const flags = ['build', '--outDir', folder, '--emptyOutDir', '--logLevel', 'warn'];
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...flags], {
    env: { ...process.env, NODE_ENV: 'production', ...blank, ...settings },
    stdio: 'inherit',
  });
  return folder;
}
