import * as v from 'valibot';
import { union } from '@/engine/collections';
import { withEntry, type ScoreEntry, type Score } from '@/engine/ranking';
import { submissionSchema, type Submission } from '@/protocol/ranked-api';
import { amount, count, moment, validItemsOf } from '@/protocol/schemas';
import {
  optionalId,
  optionalText,
  unchanged,
  type MergedFormat,
} from '@/shared/storage/save-format';

/** A score that was offered a place and left without a name. A ranked one has what the server needs. */
export interface UnsavedScore {
  score: Score;
  ranked: Omit<Submission, 'name'> | null;
}

interface ScoresSave {
  entries: ScoreEntry[];
  unsaved: UnsavedScore[];
  /** The ids of scores that were removed, whose games may still be on their result screens. */
  removed: string[];
  lastName: string;
  lastBoard: string | null;
}

const score = v.object({
  id: v.string(),
  board: v.string(),
  points: count,
  tiebreak: amount,
  outOf: v.optional(count),
});

export const scoresFormat: MergedFormat<ScoresSave> = {
  key: 'scores',
  migrations: [unchanged, unchanged],
  schema: v.object({
    entries: validItemsOf(v.object({ ...score.entries, name: v.string(), at: moment })),
    unsaved: validItemsOf(
      v.object({ score, ranked: v.nullable(v.omit(submissionSchema, ['name'])) }),
    ),
    removed: validItemsOf(v.string()),
    lastName: optionalText,
    lastBoard: optionalId,
  }),
  merge(mine, theirs) {
    const removed = [...new Set([...mine.removed, ...theirs.removed])];
    const entries = theirs.entries.filter(({ id }) => !mine.removed.includes(id));
    const settled = new Set([...removed, ...[...mine.entries, ...entries].map(({ id }) => id)]);
    return {
      entries: mine.entries.length > 0 ? entries.reduce(withEntry, mine.entries) : entries,
      unsaved: union(mine.unsaved, theirs.unsaved, (one) => one.score.id).filter(
        (one) => !settled.has(one.score.id),
      ),
      removed,
      lastName: mine.lastName || theirs.lastName,
      lastBoard: mine.lastBoard ?? theirs.lastBoard,
    };
  },
};
