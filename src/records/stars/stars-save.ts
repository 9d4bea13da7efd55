import * as v from 'valibot';
import { count, validItemsOf } from '@/protocol/schemas';
import type { MergedFormat } from '@/shared/storage/save-format';

const schema = v.object({
  /** A `featKey` for each thing that has earned stars. None is ever removed. */
  feats: validItemsOf(v.string()),
  /** How many of them she has been told of. */
  shown: v.fallback(count, 0),
});

export const starsFormat: MergedFormat<v.InferOutput<typeof schema>> = {
  key: 'stars',
  migrations: [],
  schema,
  merge(mine, theirs) {
    const feats = [...new Set([...mine.feats, ...theirs.feats])];
    return { feats, shown: feats.length };
  },
};
