import { groupBy } from '../collections';
import type { LanguageTag } from '../languages';
import { chooseHint } from '../rounds/hints';
import type { Clue } from '../rounds/pairs';
import { anagramKey } from '../rounds/scramble';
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
