import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE } from '@/server/storage/sqlite-store';

const PAGE_BYTES = 4096;

/** Pages count from 1, as in SQLite. */
export function zeroPage(folder, page) {
  const file = join(folder, DATABASE_FILE);
  writeFileSync(file, readFileSync(file).fill(0, (page - 1) * PAGE_BYTES, page * PAGE_BYTES));
  return folder;
}
