import { wordsIn } from '../letters';
import { pick, type Seed } from '../random';

/** An entry of a word list. */
export interface WordEntry {
  word: string;
  hints: string[];
}

const SHORTEST_READ_MS = 4000;
/** About 75 words a minute, the pace of a young reader. */
const MS_PER_WORD = 800;

/** Whether the hint has the word itself, or its plural or past. `ear` is not in `hear`. */
export function givesAway(hint: string, word: string): boolean {
  const parts = wordsIn(word);
  const endings = word.length > 3 ? 'e?s|e?d|ing' : 'e?s';
  // `ice cream` is given away by `icecream` too.
  const pattern = new RegExp(` ${parts.join(' ?')}(${endings})? `, 'u');
  return parts.length > 0 && pattern.test(` ${wordsIn(hint).join(' ')} `);
}

/** One of the hints that keep the secret, or null when there is none. */
export function chooseHint({ word, hints }: WordEntry, seed: Seed): string | null {
  const safe = hints.filter((hint) => hint.trim() !== '' && !givesAway(hint, word));
  return pick(safe, seed)[0] ?? null;
}

export function readingTimeMs(text: string): number {
  return Math.max(SHORTEST_READ_MS, text.split(/\s+/).length * MS_PER_WORD);
}
