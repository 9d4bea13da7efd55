import { roundOf, statusOf } from '@/engine/questions/questions';
import type { Study, StudyAction } from '@/engine/study/study';

/** For the `gameStore` of any study. It runs only during a timed word of hangman. */
export const studyClock = {
  elapsedMs: ({ timed, question }: Study): number | null =>
    timed && question && !statusOf(question).over ? (roundOf(question)?.elapsedMs ?? null) : null,
  tick: (at: number): StudyAction => ({ type: 'tick', at }),
};
