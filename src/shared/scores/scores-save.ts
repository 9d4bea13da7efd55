import * as v from 'valibot';
import type { ScoreEntry, Score } from '@/engine/ranking';
import { submissionSchema, type Submission } from '@/protocol/ranked-api';
import { amount, count, moment, validItemsOf } from '@/protocol/schemas';
import { optionalId, optionalText, unchanged, type SaveFormat } from '@/shared/storage/save-format';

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

export const scoresFormat: SaveFormat<ScoresSave> = {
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
};
