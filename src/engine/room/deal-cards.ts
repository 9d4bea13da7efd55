import { distinct } from '../collections';
import type { LanguageTag } from '../languages';
import { shuffle, type Seed } from '../random';
import { chooseHint, type WordEntry } from '../rounds/hints';
import { cardOf, entryKey, type Card, type WordList } from '../study/cards';

/** A bundled list. Each word keeps one hint, a safe one. */
export function listOfEntries(
  entries: readonly WordEntry[],
  language: LanguageTag,
  seed: Seed,
): WordList {
  return {
    language,
    entries: entries.map((entry, at) => ({
      word: entry.word,
      hint: chooseHint(entry, seed + at) ?? '',
    })),
  };
}

export function shuffledCards(list: WordList, seed: Seed): Card[] {
  return shuffle(distinct(list.entries, entryKey), seed)[0].map((entry) => cardOf(list, entry));
}
