import * as v from 'valibot';
import type { Turns } from '@/engine/classmates/turns';
import { count, validItemsOf } from '@/protocol/schemas';
import { SET, type RecordFormat } from '@/records/document/record-format';
import { optionalId, type MergedFormat } from '@/shared/storage/save-format';

const people = validItemsOf(v.string());

const schema = v.object({
  id: v.string(),
  asked: people,
  owed: people,
  last: optionalId,
  day: v.fallback(count, 0),
  absent: people,
  showing: v.fallback(v.boolean(), false),
});

export const turnsFormat: RecordFormat<Turns> = {
  key: 'class-turns',
  migrations: [],
  lists: { asked: SET, owed: SET, absent: SET },
  schema,
};

/** Turns on their way into the document. A backup's go straight there. */
export const savedTurnsFormat: MergedFormat<{ classes: Turns[] }> = {
  key: 'turns',
  migrations: [],
  schema: v.object({ classes: validItemsOf(schema) }),
  merge: (mine) => mine,
};
