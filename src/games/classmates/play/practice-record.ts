import * as v from 'valibot';
import type { Practice } from '../../../engine/classmates/practice';
import { amount, count, moment, validItemsOf } from '../../../protocol/schemas';
import type { SaveFormat } from '../../../shared/storage/save-format';

const memory = v.object({
  personId: v.string(),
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
});

export const practiceFormat: SaveFormat<Practice> = {
  key: 'practice',
  migrations: [],
  schema: v.object({ id: v.string(), memories: validItemsOf(memory) }),
};
