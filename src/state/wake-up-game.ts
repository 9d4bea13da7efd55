import { create } from 'zustand';
import type { Tap } from '../engine/ranked';
import {
  reduceLesson,
  startLesson,
  worthOfTap,
  type Lesson,
  type LessonAction,
} from '../engine/wake-up';
import type { WakeUpLevelId } from '../engine/wake-up-levels';
import { resultOf, starsOf } from '../engine/wake-up-view';
import type { Sitting } from '../formats/ranked-save';
import { wakeUpFormat, withBest, type WakeUpSave } from '../formats/wake-up-save';
import { THIS_TAB } from '../platform/chance';
import { createGameStore } from './game-store';
import { useSettings } from './settings';
import { beginSitting, logged } from './sitting';

function act(save: WakeUpSave, action: LessonAction): WakeUpSave {
  const lesson = save.lesson && reduceLesson(save.lesson, action);
  if (!lesson || lesson === save.lesson) return save;
  const sitting = logged(save.sitting, (log): Tap[] =>
    action.type === 'tap' ? [...log, [action.seat, action.at]] : log,
  );
  const result = resultOf(lesson);
  if (result === null) return { ...save, lesson, sitting };
  const { levelId, relaxed } = lesson.setup;
  const earned = { levelId, stars: starsOf(lesson), result: relaxed ? 0 : result };
  return { ...save, lesson, sitting, bests: withBest(save.bests, earned) };
}

export const wakeUpGame = createGameStore(wakeUpFormat, {
  elapsedMs: ({ lesson }) => (lesson && !lesson.outcome ? lesson.elapsedMs : null),
  tick: (save, at) => act(save, { type: 'tick', at }),
});

const secondOf = ({ elapsedMs }: Lesson): number => Math.floor(elapsedMs / 1000);

/** The lesson as it stood at its last tick, so that a tap redraws only the desks. */
export const useLessonBySecond = create(() => wakeUpGame.use.getState().lesson);

wakeUpGame.use.subscribe(({ lesson }) => {
  const shown = useLessonBySecond.getState();
  const onlyTapped =
    lesson &&
    shown &&
    lesson.setup === shown.setup &&
    !lesson.outcome &&
    secondOf(lesson) === secondOf(shown);
  if (!onlyTapped) useLessonBySecond.setState(lesson, true);
});

export function startLevel(
  levelId: WakeUpLevelId,
  seed: number,
  sitting: Sitting<Tap> | null = null,
): void {
  const lesson = startLesson({
    levelId,
    seed,
    relaxed: !sitting && useSettings.getState().halfSpeed,
  });
  wakeUpGame.pause();
  wakeUpGame.update((save) => ({ ...save, lesson, sitting, playingIn: THIS_TAB }));
}

export async function startRankedLevel(levelId: WakeUpLevelId): Promise<void> {
  const sitting = await beginSitting<Tap>({ game: 'wake-up', levelId });
  startLevel(levelId, sitting.ticket.seed, sitting);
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
  wakeUpGame.update((save) =>
    save.lesson?.outcome ? { ...save, lesson: null, sitting: null } : save,
  );
}
