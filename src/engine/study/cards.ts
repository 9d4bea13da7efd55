import type * as v from 'valibot';
import { groupBy } from '../collections';
import type { LanguageTag } from '../languages';
import { characters } from '../letters';
import { chooseHint, givesAway } from '../rounds/hints';
import { clueKey, type Clue } from '../rounds/pairs';
import { anagramKey } from '../rounds/scramble';
import type { HintedWord } from '../rounds/turn';
import type { SpellingRules } from '../spelling';
import type { cardSchema, entrySchema } from './entry-schema';

export type PackEntry = v.InferOutput<typeof entrySchema>;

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
export type Card = v.InferOutput<typeof cardSchema>;

export function cardOf(
  { language, hintLanguage, anyAccents, capitalsCount }: WordList,
  entry: WordList['entries'][number],
): Card {
  // A question with choices may name its answer among them.
  const hint = entry.wrong
    ? entry.hint || null
    : chooseHint({ word: entry.word, hints: [entry.hint] }, 0);
  // A hint with the word in it cannot be shown. Read aloud, it still tells `their` from `there`.
  const isSentence = !hint && entry.hint.trim() !== '' && (hintLanguage ?? language) === language;
  return {
    language,
    ...(isSentence && { sentence: entry.hint }),
    ...(hintLanguage && { hintLanguage }),
    ...(anyAccents && { anyAccents }),
    ...(capitalsCount && { capitalsCount }),
    ...entry,
    hint,
  };
}

export const hasClue = ({ hint, picture, image }: Clue): boolean =>
  Boolean(hint ?? picture ?? image);

export const MAX_TYPED_LENGTH = 60;
const MOST_RELATIVES = 20;

/** Whether a child can be asked for the answer with no choices: not a long one, nor "True" or "False". */
export const isShortAnswer = ({ word, hint, wrong }: Card): boolean =>
  (word.length <= MAX_TYPED_LENGTH || characters(word).length <= MAX_TYPED_LENGTH) &&
  (!wrong || (wrong.length > 1 && !givesAway(hint ?? '', word)));

/** Whether the answer has a spelling to learn. A quiz's "20 m/s" has none. */
export const isWord = (card: Card): boolean =>
  isShortAnswer(card) && /\p{L}/u.test(card.word) && !(card.wrong && /\d/.test(card.word));

/** How a report names an entry. An answer such as "False" says nothing without its question. */
export const labelOf = ({ word, hint, nth, wrong }: PackEntry | Card): string =>
  hint && (nth || wrong) ? `${word}: ${hint}` : word;

/** Gives each card what else in its list would be a right answer. */
export function withRelatives(cards: readonly Card[], { entries, ...rules }: WordList): Card[] {
  const lengths = new Set(cards.map(({ word }) => word.length));
  const byLetters = groupBy(
    entries.filter(({ word }) => lengths.has(word.length)),
    ({ word }) => anagramKey(word, rules),
  );
  const byClue = groupBy(entries, clueKey);
  const byWord = groupBy(entries, ({ word }) => word);
  const others = (own: string | null, all: string[] = []): string[] | undefined => {
    const found = [...new Set(all)].filter((one) => one && one !== own);
    return found.length > 0 ? found.slice(0, MOST_RELATIVES) : undefined;
  };
  return cards.map((card) => {
    const { word, hint } = card;
    const relatives = {
      anagrams: others(
        word,
        byLetters.get(anagramKey(word, rules))?.map((one) => one.word),
      ),
      synonyms: hasClue(card)
        ? others(
            word,
            byClue.get(clueKey(card))?.map((one) => one.word),
          )
        : undefined,
      meanings: others(
        hint,
        byWord.get(word)?.map((one) => one.hint),
      ),
    };
    return {
      ...card,
      ...Object.fromEntries(Object.entries(relatives).filter(([, found]) => found)),
    };
  });
}
