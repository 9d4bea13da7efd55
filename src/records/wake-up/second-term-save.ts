import * as v from 'valibot';
import { SECOND_TERM_IDS } from '@/engine/wake-up/level-ids';
import type { TermLesson } from '@/engine/wake-up/second-term/lesson';
import { termLessonSchema } from '@/engine/wake-up/second-term/lesson-schema';
import type { MergedFormat } from '@/shared/storage/save-format';
import { mergeTerm, termSaveOf, type TermSave } from './term-save';

const room = termLessonSchema.entries;
const lesson = v.object({ ...room, setup: v.omit(room.setup, ['withWords']) });

export const secondTermFormat: MergedFormat<TermSave<TermLesson>> = {
  key: 'second-term',
  migrations: [],
  schema: termSaveOf(SECOND_TERM_IDS, lesson),
  merge: mergeTerm,
};
