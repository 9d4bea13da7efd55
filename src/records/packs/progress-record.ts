import * as v from 'valibot';
import type { WordReview } from '@/engine/study/pack-study';
import { validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { reviewEntries } from '@/shared/practice/review-schema';

/** How well the words of the pack with this id are known. */
export interface PackProgress {
  id: string;
  reviews: WordReview[];
}

export const progressFormat: RecordFormat<PackProgress> = {
  key: 'progress',
  migrations: [],
  lists: { reviews: { keyOf: ({ word }) => word, editedWhole: true } },
  schema: v.object({
    id: v.string(),
    reviews: validItemsOf(v.object({ word: v.string(), ...reviewEntries })),
  }),
};
