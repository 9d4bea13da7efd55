import { union } from '@/engine/collections';
import { journalSchema, RECENT_RUNS, type Journal } from '@/engine/words/journal';
import { unchanged, type MergedFormat } from '@/shared/storage/save-format';

export const journalFormat: MergedFormat<Journal> = {
  key: 'journal',
  migrations: [unchanged, unchanged],
  schema: journalSchema,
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
