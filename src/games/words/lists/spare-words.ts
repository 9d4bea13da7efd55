import type { WordEntry } from '@/engine/rounds/hints';
import { listName, type ListChoice } from '@/protocol/word-list';

/** Filled in by the build, from the lists themselves. */
declare const SPARE_WORDS: Partial<Record<string, string>>;

/** Played when a list cannot be loaded. They have no definitions, so the hint is the first letter. */
export function spareWords(choice: ListChoice): WordEntry[] {
  return SPARE_WORDS[listName(choice)]?.split(' ').map((word) => ({ word, hints: [] })) ?? [];
}
