import { worthOfTap, type Lesson, type LessonAction } from '@/engine/wake-up/lesson';
import { lessonGame } from '@/engine/wake-up/lesson-view';
import type { FirstTermId } from '@/engine/wake-up/level-ids';
import { wakeUpFormat } from '@/records/wake-up/wake-up-save';
import { termStore } from './term-store';

export const lessonStore = termStore(lessonGame, wakeUpFormat, (action: LessonAction) =>
  action.type === 'tap' ? [[action.seat, action.at]] : [],
);

const tickOf = (lesson: Lesson | null): string | null =>
  lesson && `${lesson.setup.seed} ${Math.floor(lesson.elapsedMs / 1000)} ${lesson.outcome}`;

/** A level's lesson, for a component that need not be drawn again until the next second. */
export function useLessonBySecond(levelId: FirstTermId): Lesson | null {
  lessonStore.use((save) => tickOf(lessonStore.gameIn(save, levelId)));
  return lessonStore.gameIn(lessonStore.use.getState(), levelId);
}

/** What the tap was worth and the energy that it left, or null if it did not count. */
export function tapStudent(
  levelId: FirstTermId,
  seat: number,
): { gain: number; energy: number } | null {
  const counted = lessonStore.dispatch(
    levelId,
    { type: 'tap', seat, at: lessonStore.playTime() },
    'lazy',
  );
  const lesson = lessonStore.gameIn(lessonStore.use.getState(), levelId);
  const student = lesson?.students[seat];
  return counted && student && !lesson.outcome
    ? { gain: worthOfTap(lesson), energy: student.energy }
    : null;
}
