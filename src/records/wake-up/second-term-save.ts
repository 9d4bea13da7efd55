import * as v from 'valibot';
import { SECOND_TERM_IDS } from '@/engine/wake-up/level-ids';
import type { TermLesson } from '@/engine/wake-up/second-term/lesson';
import { MISTAKES } from '@/engine/wake-up/second-term/mistakes';
import { TRAITS } from '@/engine/wake-up/second-term/seating';
import { count } from '@/protocol/schemas';
import type { MergedFormat } from '@/shared/storage/save-format';
import { lessonFields, mergeTerm, studentFields, termSaveOf, type TermSave } from './term-save';

const levelId = v.picklist(SECOND_TERM_IDS);

/** It is not checked against its plan, which the home screen would then have to load. */
export const termLessonSchema = v.object({
  ...lessonFields(levelId),
  students: v.pipe(
    v.array(v.object({ ...studentFields, trait: v.picklist(TRAITS) })),
    v.nonEmpty(),
  ),
  charge: count,
  noise: count,
  turnsAt: v.nullable(count),
  fumes: v.nullable(v.object({ seats: v.array(count), dropsAt: count })),
  slips: v.record(v.picklist(MISTAKES), count),
});

export const secondTermFormat: MergedFormat<TermSave<TermLesson>> = {
  key: 'second-term',
  migrations: [],
  schema: termSaveOf(levelId, termLessonSchema),
  merge: mergeTerm,
};
