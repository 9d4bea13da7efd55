import { isOver } from '../../../engine/words/questions';
import type { Study, StudyAction } from '../../../engine/words/study';

/** For the `gameStore` of any study. It runs only during a timed word of hangman. */
export const studyClock = {
  elapsedMs: ({ timed, question }: Study): number | null =>
    timed && question?.kind === 'hangman' && !isOver(question) ? question.round.elapsedMs : null,
  tick: (at: number): StudyAction => ({ type: 'tick', at }),
};
