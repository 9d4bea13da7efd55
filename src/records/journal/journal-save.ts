import * as v from 'valibot';
import { union } from '@/engine/collections';
import { WORD_SOURCES } from '@/engine/rounds/turn';
import { RECENT_RUNS, type Journal } from '@/engine/words/journal';
import { count, validItemsOf } from '@/protocol/schemas';
import { hintedWordEntries } from '@/shared/hangman/turn-schema';
import { unchanged, type MergedFormat } from '@/shared/storage/save-format';

const text = v.optional(v.string());
const texts = v.optional(v.array(v.string()));

const missedWord = v.object({
  ...hintedWordEntries,
  packId: text,
  nth: v.optional(count),
  wrong: texts,
  also: texts,
  picture: text,
  image: v.optional(v.object({ id: v.string(), description: v.string(), box: text })),
  anyAccents: v.optional(v.boolean()),
});

export const journalFormat: MergedFormat<Journal> = {
  key: 'journal',
  migrations: [unchanged, unchanged],
  schema: v.object({
    tallies: validItemsOf(
      v.object({ source: v.picklist(WORD_SOURCES), played: count, won: count }),
    ),
    bestStreak: v.fallback(count, 0),
    runs: validItemsOf(v.object({ id: v.string(), score: count })),
    notebook: validItemsOf(missedWord),
  }),
  merge: (mine, theirs) => ({
    // Counts cannot be added up: the two may well have counted the same words.
    tallies: union(
      mine.tallies,
      theirs.tallies,
      ({ source }) => source,
      (own, other) => (other.played > own.played ? other : own),
    ),
    bestStreak: Math.max(mine.bestStreak, theirs.bestStreak),
    runs: union(
      [...mine.runs].reverse(),
      [...theirs.runs].reverse(),
      ({ id }) => id,
      (own, other) => (other.score > own.score ? other : own),
    )
      .slice(0, RECENT_RUNS)
      .reverse(),
    notebook: union(mine.notebook, theirs.notebook, ({ language, word, nth }) =>
      [language, word, nth].join(),
    ),
  }),
};
