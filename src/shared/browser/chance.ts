import type { Seed } from '@/engine/random';

export function newSeed(): Seed {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** Not `crypto.randomUUID`, which a page at a plain-http address does not have. */
export function newId(): string {
  return [newSeed(), newSeed()].map((part) => part.toString(36).padStart(7, '0')).join('');
}

export const THIS_TAB = newId();
