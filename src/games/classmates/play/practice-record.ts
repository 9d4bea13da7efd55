import * as v from 'valibot';
import type { Practice } from '../../../engine/classmates/practice';
import { validItemsOf } from '../../../protocol/schemas';
import { reviewEntries } from '../../../shared/practice/review-schema';
import type { SaveFormat } from '../../../shared/storage/save-format';

const memory = v.object({ personId: v.string(), ...reviewEntries });

export const practiceFormat: SaveFormat<Practice> = {
  key: 'practice',
  migrations: [],
  schema: v.object({ id: v.string(), memories: validItemsOf(memory) }),
};
