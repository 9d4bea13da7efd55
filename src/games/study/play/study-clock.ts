import { roundOf, statusOf } from '@/engine/questions/questions';
import { meetingOf } from '@/engine/study/meeting';
import type { Study, StudyAction } from '@/engine/study/study';

/** For the `gameStore` of any study. It runs only during a timed word of hangman. */
export const studyClock = {
  elapsedMs(game: Study): number | null {
    const { timed, question } = game;
    if (!timed || !question || statusOf(question).over || meetingOf(game)) return null;
    return roundOf(question)?.elapsedMs ?? null;
  },
  tick: (at: number): StudyAction => ({ type: 'tick', at }),
};
