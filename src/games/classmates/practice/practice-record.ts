import * as v from 'valibot';
import type { Practice } from '@/engine/classmates/practice';
import { count, validItemsOf } from '@/protocol/schemas';
import { reviewEntries } from '@/shared/practice/review-schema';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';

/** No later than a date field can show. */
const day = v.pipe(count, v.maxValue(2_900_000));
const optionalDay = v.fallback(v.nullable(day), null);

const memory = v.object({
  personId: v.string(),
  ...reviewEntries,
  metOn: optionalDay,
  missedOn: optionalDay,
  namedOn: optionalDay,
  mistakenFor: validItemsOf(v.string()),
});

export const practiceFormat: SaveFormat<Practice> = {
  key: 'practice',
  migrations: [unchanged],
  schema: v.object({
    id: v.string(),
    memories: validItemsOf(memory),
    goal: v.fallback(v.nullable(v.object({ from: day, by: day })), null),
  }),
};
