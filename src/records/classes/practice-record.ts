import * as v from 'valibot';
import type { Practice } from '@/engine/classmates/practice';
import { count, validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { reviewEntries } from '@/shared/practice/review-schema';
import { unchanged } from '@/shared/storage/save-format';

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

export const practiceFormat: RecordFormat<Practice> = {
  key: 'practice',
  migrations: [unchanged],
  lists: { memories: { keyOf: ({ personId }) => personId, editedWhole: true } },
  schema: v.object({
    id: v.string(),
    memories: validItemsOf(memory),
    goal: v.fallback(v.nullable(v.object({ from: day, by: day })), null),
  }),
};
