import * as v from 'valibot';
import type { WordReview } from '@/engine/study/pack-study';
import { validItemsOf } from '@/protocol/schemas';
import { reviewEntries } from '@/shared/practice/review-schema';
import type { SaveFormat } from '@/shared/storage/save-format';

/** How well the words of the pack with this id are known. */
export interface PackProgress {
  id: string;
  reviews: WordReview[];
}

export const progressFormat: SaveFormat<PackProgress> = {
  key: 'progress',
  migrations: [],
  schema: v.object({
    id: v.string(),
    reviews: validItemsOf(v.object({ word: v.string(), ...reviewEntries })),
  }),
};
