import type { WordEntry } from '@/engine/rounds/hints';
import { listName, type ListChoice } from '@/protocol/word-list';

/** Filled in by the build, from the English lists. */
declare const SPARE_WORDS: Partial<Record<string, string>>;

/**
 * Played when a list cannot be loaded. They have no definitions, so the hint is the first letter.
 * Those of other languages are a file of their own, to be fetched while there is still a connection.
 */
export async function spareWords(choice: ListChoice): Promise<WordEntry[]> {
  const byList =
    choice.language === 'en'
      ? SPARE_WORDS
      : (await import('./other-spare-words').catch(() => null))?.otherSpareWords;
  return byList?.[listName(choice)]?.split(' ').map((word) => ({ word, hints: [] })) ?? [];
}
