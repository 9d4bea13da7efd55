import * as v from 'valibot';
import { lessonSchema, timeOf, type Lesson } from '@/engine/wake-up/lesson';
import { FIRST_TERM_IDS } from '@/engine/wake-up/level-ids';
import { levelOf } from '@/engine/wake-up/levels';
import { unchanged, type MergedFormat } from '@/shared/storage/save-format';
import { mergeTerm, termSaveOf, type TermSave } from './term-save';

const lesson = v.pipe(
  lessonSchema,
  v.check(({ setup, students, second, elapsedMs, outcome }) => {
    const { energies, seconds } = levelOf(setup.levelId);
    const inTime = outcome !== null || second < (seconds ?? Infinity);
    return students.length === energies.length && inTime && elapsedMs < timeOf(second + 1, setup);
  }),
);

export const wakeUpFormat: MergedFormat<TermSave<Lesson>> = {
  key: 'wake-up',
  migrations: [unchanged],
  schema: termSaveOf(FIRST_TERM_IDS, lesson),
  merge: mergeTerm,
};
