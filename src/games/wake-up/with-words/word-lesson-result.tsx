import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { missedIn } from '@/engine/study/study';
import type { WordLesson } from '@/engine/wake-up/with-words/word-lesson';
import {
  firstTriesIn,
  type WordFault,
  type WordLessonView,
} from '@/engine/wake-up/with-words/word-lesson-view';
import { Rewards } from '@/records/stars/rewards';
import { ResultPanel } from '@/shared/play/result-panel';
import { StillToLearn } from '@/shared/questions/word-chips';
import { Row } from '@/shared/ui/layout';
import { useSeatNames } from '../classroom/seat-names';
import { LESSON_ENDINGS } from '../lesson-texts';
import { LOSS_TEXTS } from '../second-term/texts';

const ADVICE: Record<WordFault, (sleepers: string) => MessageDescriptor> = {
  ...LOSS_TEXTS,
  missed: () => msg`Only right answers earn bolts, so learn these words and come back.`,
  slow: () => msg`The class dozed while you thought, so try the relaxed pace, or no clock.`,
  unspent: () =>
    msg`You still had bolts when she turned round, so spend them before the last Next.`,
};

interface WordLessonResultProps {
  lesson: WordLesson;
  view: WordLessonView;
  /** The buttons for what to do next. */
  children: ReactNode;
}

export function WordLessonResult({ lesson, view, children }: WordLessonResultProps): ReactElement {
  const { t } = useLingui();
  const { room, fault, right, turns } = view;
  const namesAt = useSeatNames(room.students);
  const outcome = fault ? 'lost' : 'won';
  return (
    <ResultPanel outcome={outcome} title={t(LESSON_ENDINGS[outcome])}>
      <strong>{t`${right} of ${turns} answers right`}</strong>
      {fault && <p>{t(ADVICE[fault](namesAt(room.sleepingSeats)))}</p>}
      <Rewards />
      {/* Above the words, which may be more than a phone's screen holds. */}
      <Row>{children}</Row>
      <StillToLearn cards={lesson.cards} missed={missedIn(firstTriesIn(lesson))} />
    </ResultPanel>
  );
}
