import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WordEntry } from '@/engine/rounds/hints';
import { parseJson } from '@/protocol/schemas';
import { SERVER_META } from '@/protocol/server-api';
import { listName, parseWordList, type ListChoice } from '@/protocol/word-list';
import { OperatorError } from '../operator-error';
import { withSubPathAdvice } from './sub-path';

/** The page for every route that has none of its own. */
export const SHELL = '/404.html';

/** A built site, read once. A request only ever looks up a key, so no path can leave the folder. */
export interface Site {
  /** By path, such as `/assets/index-1a2b.js`. */
  files: ReadonlyMap<string, Buffer<ArrayBuffer>>;
  /** Empty when there is no such list. */
  wordList: (choice: ListChoice) => WordEntry[];
}

/** False for no site, and for one built with `BASE_PATH`, whose scripts would not be found. */
export function isServable(folder: string): boolean {
  const shell = join(folder, SHELL);
  return existsSync(shell) && readFileSync(shell, 'utf8').includes('src="/assets/');
}

export function loadSite(folder: string): Site {
  if (!isServable(folder)) {
    throw new OperatorError(`${folder} holds no site built without BASE_PATH. Run npm start.`);
  }
  const files = new Map(pathsIn(folder).map((path) => [path, read(join(folder, path))]));
  return {
    files,
    wordList: (choice) =>
      parseWordList(parseJson(files.get(`/word-lists/${listName(choice)}.json`)?.toString() ?? '')),
  };
}

/** Hidden files are left out, and so are links, which could point anywhere. */
function pathsIn(folder: string, under = ''): string[] {
  return readdirSync(join(folder, under), { withFileTypes: true }).flatMap((entry) => {
    const path = `${under}/${entry.name}`;
    if (entry.name.startsWith('.')) return [];
    if (entry.isDirectory()) return pathsIn(folder, path);
    return entry.isFile() ? [path] : [];
  });
}

function read(file: string): Buffer<ArrayBuffer> {
  const bytes = readFileSync(file);
  if (!file.endsWith('.html')) return bytes;
  const tag = `<meta name="${SERVER_META}" content="1">`;
  return Buffer.from(withSubPathAdvice(bytes.toString()).replace('</head>', `${tag}</head>`));
}
