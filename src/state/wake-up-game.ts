import { reduceLesson, startLesson, worthOfTap, type LessonAction } from '../engine/wake-up';
import type { WakeUpLevelId } from '../engine/wake-up-levels';
import { resultOf, starsOf } from '../engine/wake-up-view';
import { wakeUpFormat, withBest, type WakeUpSave } from '../formats/wake-up-save';
import { newSeed, THIS_TAB } from '../platform/chance';
import { createGameStore } from './game-store';
import { useSettings } from './settings';

function act(save: WakeUpSave, action: LessonAction): WakeUpSave {
  const lesson = save.lesson && reduceLesson(save.lesson, action);
  if (!lesson || lesson === save.lesson) return save;
  const result = resultOf(lesson);
  if (result === null) return { ...save, lesson };
  const { levelId, relaxed } = lesson.setup;
  const earned = { levelId, stars: starsOf(lesson), result: relaxed ? 0 : result };
  return { ...save, lesson, bests: withBest(save.bests, earned) };
}

export const wakeUpGame = createGameStore(wakeUpFormat, {
  elapsedMs: ({ lesson }) => (lesson && !lesson.outcome ? lesson.elapsedMs : null),
  tick: (save, at) => act(save, { type: 'tick', at }),
});

export function startLevel(levelId: WakeUpLevelId, seed = newSeed()): void {
  const lesson = startLesson({ levelId, seed, relaxed: useSettings.getState().halfSpeed });
  wakeUpGame.pause();
  wakeUpGame.update((save) => ({ ...save, lesson, playingIn: THIS_TAB }));
}

/** What the tap was worth and the energy that it left, or null if it did not count. */
export function tapStudent(seat: number): { gain: number; energy: number } | null {
  const before = wakeUpGame.use.getState().lesson;
  wakeUpGame.moveLazily((save, at) => act(save, { type: 'tap', seat, at }));
  const { lesson } = wakeUpGame.use.getState();
  const student = lesson?.students[seat];
  if (!lesson || !student || lesson === before || lesson.outcome) return null;
  return { gain: worthOfTap(lesson), energy: student.energy };
}

/** Puts a finished lesson's result away, so that its level opens ready to start. */
export function clearResult(): void {
  wakeUpGame.update((save) => (save.lesson?.outcome ? { ...save, lesson: null } : save));
}
