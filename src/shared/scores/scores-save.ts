import * as v from 'valibot';
import { union } from '@/engine/collections';
import { scoreSchema, withEntry } from '@/engine/ranking';
import { submissionSchema } from '@/protocol/ranked-api';
import { moment, validItemsOf } from '@/protocol/schemas';
import {
  optionalId,
  optionalText,
  unchanged,
  type MergedFormat,
} from '@/shared/storage/save-format';

/** A score that was offered a place and left without a name. A ranked one has what the server needs. */
const unsavedScore = v.object({
  score: scoreSchema,
  ranked: v.nullable(v.omit(submissionSchema, ['name'])),
});

export type UnsavedScore = v.InferOutput<typeof unsavedScore>;

const schema = v.object({
  entries: validItemsOf(v.object({ ...scoreSchema.entries, name: v.string(), at: moment })),
  unsaved: validItemsOf(unsavedScore),
  /** The ids of scores that were removed, whose games may still be on their result screens. */
  removed: validItemsOf(v.string()),
  lastName: optionalText,
  lastBoard: optionalId,
});

export const scoresFormat: MergedFormat<v.InferOutput<typeof schema>> = {
  key: 'scores',
  migrations: [unchanged, unchanged],
  schema,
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
