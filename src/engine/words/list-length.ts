import type { WordLanguage } from '../languages';
import type { WordEntry } from '../rounds/hints';
import { LEVELS, type Category } from '../settings';
import type { WordsChoice } from './ranked';

/**
 * A ranked deal shuffles the whole list, so lists only ever grow at their end, and a ticket says how
 * much of its list counts. A ticket that the first release issued does not say, and
 * its lists were this long.
 */
const FIRST_LENGTHS: Record<WordLanguage, Partial<Record<Category, number[]>>> = {
  en: {
    dictionary: [525, 521, 575],
    animals: [36, 36, 36],
    food: [36, 36, 36],
    transport: [36, 36, 36],
    science: [34, 34, 34],
    geography: [34, 34, 34],
    sports: [34, 34, 35],
  },
  es: {
    dictionary: [76, 75, 76],
    animals: [32, 32, 32],
    food: [32, 32, 32],
    transport: [32, 32, 32],
    science: [32, 32, 32],
    geography: [32, 32, 32],
    sports: [32, 32, 33],
  },
};
/** Of each list in a category that is not above. */
const LATER_FIRST_LENGTH = 60;

export function firstLength({ language, category, level }: Omit<WordsChoice, 'game'>): number {
  return FIRST_LENGTHS[language][category]?.[LEVELS.indexOf(level)] ?? LATER_FIRST_LENGTH;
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
