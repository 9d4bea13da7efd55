import { isOver } from '@/engine/questions/questions';
import type { Study, StudyAction } from '@/engine/study/study';

/** For the `gameStore` of any study. It runs only during a timed word of hangman. */
export const studyClock = {
  elapsedMs: ({ timed, question }: Study): number | null =>
    timed && question?.kind === 'hangman' && !isOver(question) ? question.round.elapsedMs : null,
  tick: (at: number): StudyAction => ({ type: 'tick', at }),
};
