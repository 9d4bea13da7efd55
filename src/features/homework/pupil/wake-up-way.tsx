import type { ReactElement } from 'react';
import type { WordOutcome } from '@/engine/study/study';
import { WordLessonScreen } from '@/games/wake-up/with-words/word-lesson-screen';
import { nextWay, packIdOf, pupilWork, withFinishedWay, type AttemptProps } from './pupil-work';

/** Wake Up as a way of homework. Every word is asked, and its first try is its mark. */
export function WakeUpWay({ homework, attempt, back }: AttemptProps): ReactElement {
  const { title, list, supports } = homework.assignment;

  function finish(firstTries: WordOutcome[]): void {
    pupilWork.update((save) => {
      // Another tab may have finished it already.
      const isOpen = save.goes.some(
        (one) => one.id === attempt.id && nextWay(homework, one) === 'wake-up',
      );
      return isOpen ? withFinishedWay(save, attempt.id, firstTries) : save;
    });
  }

  return (
    <WordLessonScreen
      {...{ list, supports, back }}
      lessonKey={attempt.id}
      packId={packIdOf(attempt)}
      name={title}
      onFinish={finish}
    />
  );
}
