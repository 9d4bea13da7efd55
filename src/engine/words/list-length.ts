import type { WordLanguage } from '../languages';
import type { WordEntry } from '../rounds/hints';
import { LEVELS, type Category } from '../settings';
import type { WordsChoice } from './ranked';

/** By level. `others` is for each list of a category that is not named. */
type FirstLengths = Partial<Record<Category, number[]>> & { others: number };

/**
 * A ranked deal shuffles the whole list, so lists only ever grow at their end, and a ticket says how
 * much of its list counts. A ticket that the first release issued does not say, and
 * its lists were this long.
 */
const FIRST_LENGTHS: Record<WordLanguage, FirstLengths> = {
  en: {
    dictionary: [525, 521, 575],
    animals: [36, 36, 36],
    food: [36, 36, 36],
    transport: [36, 36, 36],
    science: [34, 34, 34],
    geography: [34, 34, 34],
    sports: [34, 34, 35],
    others: 60,
  },
  es: {
    dictionary: [76, 75, 76],
    animals: [32, 32, 32],
    food: [32, 32, 32],
    transport: [32, 32, 32],
    science: [32, 32, 32],
    geography: [32, 32, 32],
    sports: [32, 32, 33],
    others: 60,
  },
  fr: { dictionary: [60, 30, 30], others: 20 },
  de: { dictionary: [60, 30, 30], others: 20 },
  pt: { dictionary: [60, 30, 30], others: 20 },
};

export function firstLength({ language, category, level }: Omit<WordsChoice, 'game'>): number {
  const lengths = FIRST_LENGTHS[language];
  return lengths[category]?.[LEVELS.indexOf(level)] ?? lengths.others;
}

export function rankedList(entries: readonly WordEntry[], choice: WordsChoice): WordEntry[] {
  return entries.slice(0, choice.listLength ?? firstLength(choice));
}

/** A shorter list than there has ever been would be easy to learn by heart. */
export function isListKnown(entries: readonly WordEntry[], choice: Required<WordsChoice>): boolean {
  const { listLength } = choice;
  return (
    entries.length > 0 &&
    listLength <= entries.length &&
    listLength >= Math.min(entries.length, firstLength(choice))
  );
}
