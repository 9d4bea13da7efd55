import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** The word lists are laid out for reading, and are served without that space. */
export function compactLists(): Plugin {
  return {
    name: 'compact-lists',
    apply: 'build',
    generateBundle() {
      const files = readdirSync('public/word-lists', { recursive: true, encoding: 'utf8' });
      for (const file of files.filter((name) => name.endsWith('.json'))) {
        const fileName = `word-lists/${file.replaceAll('\\', '/')}`;
        const source = JSON.stringify(JSON.parse(readFileSync(`public/${fileName}`, 'utf8')));
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
