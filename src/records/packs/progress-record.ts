import * as v from 'valibot';
import { union } from '@/engine/collections';
import type { WordReview } from '@/engine/study/pack-study';
import { validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import type { Pupil } from '@/records/pupils/pupils-save';
import { reviewEntries } from '@/shared/practice/review-schema';
import { unchanged } from '@/shared/storage/save-format';

/** How well the words of the pack with this id are known. */
export interface PackProgress {
  id: string;
  /** `by` is the child whose review it is. One with none is from before anyone gave a name. */
  reviews: (WordReview & { by?: string })[];
}

export const progressFormat: RecordFormat<PackProgress> = {
  key: 'progress',
  migrations: [unchanged],
  lists: {
    reviews: { keyOf: ({ word, by }) => (by ? `${by}\n${word}` : word), editedWhole: true },
  },
  schema: v.object({
    id: v.string(),
    reviews: validItemsOf(
      v.object({ word: v.string(), by: v.optional(v.string()), ...reviewEntries }),
    ),
  }),
};

/** The device's first child carries on from the reviews that have no name. */
export function reviewsOf(progress: PackProgress | null, pupil: Pupil | undefined): WordReview[] {
  const madeBy = (id?: string): WordReview[] =>
    progress?.reviews.filter(({ by }) => by === id) ?? [];
  return union(madeBy(pupil?.id), pupil?.isFirst ? madeBy() : [], ({ word }) => word);
}
