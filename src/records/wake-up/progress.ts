import {
  ALL_LEVEL_IDS,
  SECOND_TERM_IDS,
  isSecondTerm,
  type AnyLevelId,
} from '@/engine/wake-up/level-ids';
import { savedStore } from '@/shared/storage/saved-store';
import { secondTermFormat } from './second-term-save';
import { lessonsIn, type AnyLesson, type LevelBest, type TermSave } from './term-save';
import { wakeUpFormat } from './wake-up-save';

const first = savedStore(wakeUpFormat);
const second = savedStore(secondTermFormat);

/** Selects a value from the save of the term that a level is in. */
export function useTermSave<T>(levelId: AnyLevelId, select: (save: TermSave) => T): T {
  const [early, late] = [first.use(select), second.use(select)];
  return isSecondTerm(levelId) ? late : early;
}

/** The ticket and log of a level's lesson, if that is a ranked one. */
export function useRankedPlay(levelId: AnyLevelId): TermSave['sitting'] {
  return useTermSave(levelId, (save) => {
    const lesson = lessonsIn(save).find(({ setup }) => setup.levelId === levelId);
    return lesson && save.sitting?.ticket.seed === lesson.setup.seed ? save.sitting : null;
  });
}

/** The level of the lesson that was paused last. */
export function usePausedLevel(): AnyLevelId | undefined {
  const lessons = [...lessonsIn(second.use()), ...lessonsIn(first.use())];
  return lessons.filter(({ outcome }) => !outcome).at(-1)?.setup.levelId;
}

export function useBests(): LevelBest[] {
  return [...first.use(({ bests }) => bests), ...second.use(({ bests }) => bests)];
}

export function starsOfLevels(bests: LevelBest[]): number {
  return bests.reduce((sum, { stars }) => sum + stars, 0);
}

export function isPassed(levelId: AnyLevelId, bests: LevelBest[]): boolean {
  return bests.some((best) => best.levelId === levelId && best.stars > 0);
}

/** Whoever has begun the second term goes on with it. Detention cannot be passed, so it comes last. */
export function nextLevel(bests: LevelBest[]): AnyLevelId {
  const begun = bests.some(({ levelId }) => isSecondTerm(levelId)) ? SECOND_TERM_IDS : [];
  const isOpen = (id: AnyLevelId): boolean => id !== 'detention' && !isPassed(id, bests);
  return [...begun, ...ALL_LEVEL_IDS].find(isOpen) ?? 'detention';
}

function withoutResult<L extends AnyLesson>(save: TermSave<L>): TermSave<L> {
  return save.lesson?.outcome ? { ...save, lesson: null } : save;
}

/** Puts a finished lesson's result away, so that its level opens ready to start. */
export function clearResult(): void {
  first.update(withoutResult);
  second.update(withoutResult);
}
