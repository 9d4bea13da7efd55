import { groupBy } from '../collections';
import type { LanguageTag } from '../languages';
import { suitsKeys } from '../letters';
import { chooseHint } from '../rounds/hints';
import { isSameClue, type Clue } from '../rounds/pairs';
import { anagramKey, canScramble } from '../rounds/scramble';
import type { HintedWord } from '../rounds/turn';
import type { SpellingRules } from '../spelling';

export interface PackEntry {
  word: string;
  /** Empty for none. */
  hint: string;
  /** Other accepted answers: `color` for `colour`. */
  also?: string[];
  /** Uses the word, to be read aloud. */
  sentence?: string;
  /** One emoji. */
  picture?: string;
}

/** The words to be learnt. In the notebook, each entry has its own languages. */
export interface WordList extends SpellingRules {
  hintLanguage?: LanguageTag;
  entries: readonly (PackEntry & Partial<Pick<HintedWord, 'language' | 'hintLanguage'>>)[];
}

/** An entry with all that is needed to ask it. Its hint never gives it away. */
export interface Card extends HintedWord, SpellingRules, Omit<PackEntry, 'hint'> {
  /** Other words of its list that have the same letters. */
  anagrams?: string[];
}

export const WAYS = ['spell', 'unscramble', 'match', 'hangman'] as const;
export type Way = (typeof WAYS)[number];

export function cardOf(
  { language, hintLanguage, anyAccents }: WordList,
  entry: WordList['entries'][number],
): Card {
  const hint = chooseHint({ word: entry.word, hints: [entry.hint] }, 0);
  return {
    language,
    ...(hintLanguage && { hintLanguage }),
    ...(anyAccents && { anyAccents }),
    ...entry,
    hint,
  };
}

export const hasClue = ({ hint, picture }: Clue): boolean => Boolean(hint ?? picture);

export const SUITS: Record<Way, (card: Card) => boolean> = {
  spell: () => true,
  unscramble: (card) => canScramble(card.word, card),
  match: hasClue,
  hangman: ({ word, language }) => suitsKeys(word, language),
};

/** The entries that a way to play can ask, in the list's order. Match needs two to choose between. */
export function cardsFor(list: WordList, way: Way): Card[] {
  const all = list.entries.map((entry) => cardOf(list, entry)).filter(SUITS[way]);
  const cards = [...new Map(all.map((card) => [card.word, card])).values()];
  return way === 'match' && cards.every((card) => isSameClue(card, cards[0])) ? [] : cards;
}

export function withAnagrams(cards: readonly Card[], { entries, ...rules }: WordList): Card[] {
  const lengths = new Set(cards.map(({ word }) => word.length));
  const alike = groupBy(
    entries.map(({ word }) => word).filter(({ length }) => lengths.has(length)),
    (word) => anagramKey(word, rules),
  );
  return cards.map((card) => {
    const anagrams = alike.get(anagramKey(card.word, rules))?.filter((word) => word !== card.word);
    return anagrams?.length ? { ...card, anagrams } : card;
  });
}
