import * as v from 'valibot';
import type { Turns } from '@/engine/classmates/turns';
import { count, validItemsOf } from '@/protocol/schemas';
import { optionalId, type SaveFormat } from '@/shared/storage/save-format';

const people = validItemsOf(v.string());

export const turnsFormat: SaveFormat<{ classes: Turns[] }> = {
  key: 'turns',
  migrations: [],
  schema: v.object({
    classes: validItemsOf(
      v.object({
        id: v.string(),
        asked: people,
        owed: people,
        last: optionalId,
        day: v.fallback(count, 0),
        absent: people,
        showing: v.fallback(v.boolean(), false),
      }),
    ),
  }),
};
