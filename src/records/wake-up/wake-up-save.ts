import * as v from 'valibot';
import { TAP_MISTAKES, timeOf, type Lesson } from '@/engine/wake-up/lesson';
import { FIRST_TERM_IDS } from '@/engine/wake-up/level-ids';
import { HAPPENINGS, levelOf } from '@/engine/wake-up/levels';
import { count } from '@/protocol/schemas';
import { unchanged, type MergedFormat } from '@/shared/storage/save-format';
import { lessonFields, mergeTerm, studentFields, termSaveOf, type TermSave } from './term-save';

const levelId = v.picklist(FIRST_TERM_IDS);

const lesson = v.pipe(
  v.object({
    ...lessonFields(levelId),
    students: v.array(v.object({ ...studentFields, heavy: v.boolean() })),
    happenings: v.array(
      v.object({ kind: v.picklist(HAPPENINGS), seat: count, until: count, taps: count }),
    ),
    tally: v.optional(
      v.object({ taps: count, mistakes: v.record(v.picklist(TAP_MISTAKES), count) }),
    ),
  }),
  v.check(({ setup, students, second, elapsedMs, outcome }) => {
    const { energies, seconds } = levelOf(setup.levelId);
    const inTime = outcome !== null || second < (seconds ?? Infinity);
    return students.length === energies.length && inTime && elapsedMs < timeOf(second + 1, setup);
  }),
);

export const wakeUpFormat: MergedFormat<TermSave<Lesson>> = {
  key: 'wake-up',
  migrations: [unchanged],
  schema: termSaveOf(levelId, lesson),
  merge: mergeTerm,
};
