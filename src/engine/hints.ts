import { fold } from './letters';
import { pick, type Seed } from './random';

/** An entry of a word list. */
export interface WordEntry {
  word: string;
  hints: string[];
}

const SHORTEST_READ_MS = 4000;
/** About 75 words a minute, the pace of a young reader. */
const MS_PER_WORD = 800;

export function givesAway(hint: string, word: string): boolean {
  return fold(hint).includes(fold(word));
}

/** One of the hints that keep the secret, or null when there is none. */
export function chooseHint({ word, hints }: WordEntry, seed: Seed): string | null {
  const safe = hints.filter((hint) => hint.trim() !== '' && !givesAway(hint, word));
  return pick(safe, seed)[0] ?? null;
}

export function readingTimeMs(text: string): number {
  return Math.max(SHORTEST_READ_MS, text.split(/\s+/).length * MS_PER_WORD);
}
