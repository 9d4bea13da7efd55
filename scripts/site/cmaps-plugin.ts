import { readdirSync, readFileSync } from 'node:fs';
import pdfjs from 'pdfjs-dist/package.json' with { type: 'json' };
import type { Plugin } from 'vite';

const SOURCE = 'node_modules/pdfjs-dist/cmaps/';
/** pdf.js asks for each file by its own name, so the folder's name is what changes with them. */
const BUILT = `assets/pdf-cmaps-${pdfjs.version}/`;

/** Ships the tables, with their licence, by which pdf.js reads Chinese, Japanese and Korean text. */
export function cmaps(): Plugin {
  return {
    name: 'cmaps',
    config: (_, { command }) => ({
      define: { CMAPS_FOLDER: JSON.stringify(command === 'build' ? BUILT : SOURCE) },
    }),
    generateBundle() {
      for (const name of readdirSync(SOURCE)) {
        const source = readFileSync(SOURCE + name);
        this.emitFile({ type: 'asset', fileName: BUILT + name, source });
      }
    },
  };
}
