import type { LanguageTag } from '../languages';
import { shuffle, type Seed } from '../random';
import { chooseHint, type WordEntry } from '../rounds/hints';
import { cardOf, type Card, type WordList } from '../study/cards';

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
  const different = new Map(list.entries.map((entry) => [entry.word.toLowerCase(), entry]));
  return shuffle([...different.values()], seed)[0].map((entry) => cardOf(list, entry));
}
