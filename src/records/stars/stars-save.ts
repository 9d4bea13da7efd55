import * as v from 'valibot';
import { count, validItemsOf } from '@/protocol/schemas';
import type { MergedFormat } from '@/shared/storage/save-format';

interface StarsSave {
  /** A `featKey` for each thing that has earned stars. None is ever removed. */
  feats: string[];
  /** How many of them she has been told of. */
  shown: number;
}

export const starsFormat: MergedFormat<StarsSave> = {
  key: 'stars',
  migrations: [],
  schema: v.object({ feats: validItemsOf(v.string()), shown: v.fallback(count, 0) }),
  merge(mine, theirs) {
    const feats = [...new Set([...mine.feats, ...theirs.feats])];
    return { feats, shown: feats.length };
  },
};
