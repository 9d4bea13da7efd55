import type { Tap } from '../../engine/ranked/ticket';
import { worthOfTap, type Lesson, type LessonAction } from '../../engine/wake-up/lesson';
import { lessonGame } from '../../engine/wake-up/lesson-view';
import type { WakeUpLevelId } from '../../engine/wake-up/levels';
import { gameStore } from '../../shared/play/game-store';
import { beginRankedPlay, withMoveLogged } from '../../shared/scores/ranked-play';
import type { RankedPlay } from '../../shared/scores/ranked-save';
import { useSettings } from '../../shared/settings/settings';
import { lessonsIn, wakeUpFormat, withBest, withLessons } from './wake-up-save';

export const lessonStore = gameStore({
  game: lessonGame,
  format: wakeUpFormat,
  gamesIn: lessonsIn,
  withGames: withLessons,
  keyOf: ({ setup }) => setup.levelId,
  clock: {
    elapsedMs: ({ outcome, elapsedMs }) => (outcome ? null : elapsedMs),
    tick: (at): LessonAction => ({ type: 'tick', at }),
  },
  record(save, { after, action, now }) {
    const sitting =
      save.sitting?.ticket.seed !== after.setup.seed
        ? save.sitting
        : withMoveLogged(save.sitting, now, (log): Tap[] =>
            action.type === 'tap' ? [...log, [action.seat, action.at]] : log,
          );
    const { levelId, relaxed, stars, score } = lessonGame.view(after);
    const earned = score && { levelId, stars, result: relaxed ? 0 : score.points };
    return { ...save, sitting, bests: earned ? withBest(save.bests, earned) : save.bests };
  },
});

const tickOf = (lesson: Lesson | null): string | null =>
  lesson && `${lesson.setup.seed} ${Math.floor(lesson.elapsedMs / 1000)} ${lesson.outcome}`;

/** A level's lesson, for a component that need not be drawn again until the next second. */
export function useLessonBySecond(levelId: WakeUpLevelId): Lesson | null {
  lessonStore.use((save) => tickOf(lessonStore.gameIn(save, levelId)));
  return lessonStore.gameIn(lessonStore.use.getState(), levelId);
}

export function startLevel(
  levelId: WakeUpLevelId,
  seed: number,
  sitting: RankedPlay<Tap> | null = null,
): void {
  lessonStore.pause();
  lessonStore.start({ levelId, seed, relaxed: !sitting && useSettings.getState().halfSpeed });
  lessonStore.update((save) => ({ ...save, sitting: sitting ?? save.sitting }));
  lessonStore.resume(levelId);
}

export async function startRankedLevel(levelId: WakeUpLevelId): Promise<void> {
  const sitting = await beginRankedPlay<Tap>({ game: 'wake-up', levelId });
  startLevel(levelId, sitting.ticket.seed, sitting);
}

/** What the tap was worth and the energy that it left, or null if it did not count. */
export function tapStudent(
  levelId: WakeUpLevelId,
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

/** Puts a finished lesson's result away, so that its level opens ready to start. */
export function clearResult(): void {
  lessonStore.update((save) => (save.lesson?.outcome ? { ...save, lesson: null } : save));
}
