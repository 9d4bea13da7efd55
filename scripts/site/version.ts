import { createHash } from 'node:crypto';

/** For the name of a file or a cache, which then changes with its contents. */
export const versionOf = (contents: unknown): string =>
  createHash('sha256').update(JSON.stringify(contents)).digest('hex').slice(0, 8);
