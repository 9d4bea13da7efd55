import type { LanguageTag } from '../languages';
import { decoysFor, withGaps } from '../questions/questions';
import { shuffle, type Seed } from '../random';
import { chooseHint, type WordEntry } from '../rounds/hints';
import { cardOf, hasClue, type Card, type WordList } from '../study/cards';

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

/** A pick needs a wrong option, and something to go by that is not the word itself. */
export function suitsPick(card: Card, others: readonly Card[]): boolean {
  const isShown = !hasClue(card) && withGaps(card.word) === card.word;
  return !isShown && decoysFor(card, others).length > 0;
}
