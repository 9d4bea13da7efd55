import { groupBy } from '../collections';
import type { LanguageTag } from '../languages';
import { chooseHint } from '../rounds/hints';
import type { Clue } from '../rounds/pairs';
import { anagramKey } from '../rounds/scramble';
import type { HintedWord } from '../rounds/turn';
import type { SpellingRules } from '../spelling';

/** A picture of the teacher's own. Its bytes are kept beside the pack, as photos are. */
export interface EntryImage {
  id: string;
  /** For those who cannot see it. */
  description: string;
  /** Where on the server a pupil's device finds it. */
  box?: string;
}

export interface PackEntry {
  /** The answer. */
  word: string;
  /** The question. Empty for none. */
  hint: string;
  /** 2 or more, where an earlier entry has the same answer. */
  nth?: number;
  /** Her own wrong answers, up to three. */
  wrong?: string[];
  /** Such as a plural or a gender. It is shown, and never marked. */
  note?: string;
  image?: EntryImage;
  /** Other accepted answers: `color` for `colour`. */
  also?: string[];
  /** Uses the word, to be read aloud. */
  sentence?: string;
  /** One emoji. */
  picture?: string;
}

/** Tells an entry from the others of its list. For most, that is the word itself. */
export const entryKey = ({ word, nth }: Pick<PackEntry, 'word' | 'nth'>): string =>
  nth ? `${word}\t${nth}` : word;

/** Numbers the entries that share an answer. Those that can keep their number do, and so their progress. */
export function withDistinctKeys<Entry extends PackEntry>(entries: readonly Entry[]): Entry[] {
  const [held, taken] = [new Set(entries.map(entryKey)), new Set<string>()];
  const last = new Map<string, number>();
  return entries.map((entry) => {
    const { word } = entry;
    if (!taken.has(entryKey(entry))) {
      taken.add(entryKey(entry));
      return entry;
    }
    let nth = (last.get(word) ?? 1) + 1;
    while (held.has(entryKey({ word, nth }))) nth++;
    last.set(word, nth);
    return { ...entry, nth };
  });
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
