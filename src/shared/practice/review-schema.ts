import * as v from 'valibot';
import { amount, count, moment } from '@/protocol/schemas';

/** The fields of a `Review`. */
export const reviewEntries = {
  dueAt: moment,
  reviewedAt: moment,
  missed: v.boolean(),
  card: v.object({
    phase: v.picklist([1, 2, 3]),
    step: count,
    stability: v.pipe(amount, v.minValue(0.001)),
    difficulty: v.pipe(amount, v.minValue(1), v.maxValue(10)),
    reps: count,
    lapses: count,
  }),
};
