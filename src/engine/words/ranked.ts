import * as v from 'valibot';
import { WORD_LANGUAGES } from '../languages';
import { shuffle, type Seed } from '../random';
import type { RankedGame } from '../ranked/ranked-game';
import { boardId } from '../ranking';
import type { WordEntry } from '../rounds/hints';
import { amount, count, textUpTo } from '../schemas';
import { CATEGORIES, LEVELS } from '../settings';

/** A ranked run ends after this many words, which bounds the work of replaying it. */
export const MAX_RANKED_WORDS = 300;

/** German has the most. */
const MOST_KEYS = 30;

const choiceSchema = v.object({
  game: v.literal('words'),
  language: v.picklist(WORD_LANGUAGES),
  category: v.picklist(CATEGORIES),
  level: v.picklist(LEVELS),
  /** Missing only from a ticket that the first release issued. */
  listLength: v.optional(count),
});
export type WordsChoice = v.InferOutput<typeof choiceSchema>;

/** Times are play time since the word began. */
const wordLog = v.object({
  guesses: v.pipe(v.array(v.strictTuple([textUpTo(2), amount])), v.maxLength(MOST_KEYS)),
  endedAtMs: amount,
});
export type WordLog = v.InferOutput<typeof wordLog>;
export const wordsLogSchema = v.pipe(v.array(wordLog), v.maxLength(MAX_RANKED_WORDS));

export const rankedWords: RankedGame<WordsChoice, WordLog[]> = {
  choiceSchema,
  logSchema: wordsLogSchema,
  boards: LEVELS.map(boardId.words),
  boardOf: ({ level }) => boardId.words(level),
};

/** The word at `index`, from 0, of a ranked run. A list that is used up comes round again. */
export function rankedEntry(
  entries: readonly WordEntry[],
  seed: Seed,
  index: number,
): WordEntry | undefined {
  return shuffle(entries, seed)[0][index % entries.length];
}
