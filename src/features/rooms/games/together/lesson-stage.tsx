import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { SharedLesson } from '@/engine/room/together/together-rules';
import { SharedClassroom } from '@/games/wake-up/together/shared-classroom';
import { useOnChange } from '@/shared/play/on-change';
import { ResultPanel } from '@/shared/play/result-panel';
import { playSound } from '@/shared/sound/sound';
import { LESSON_ENDINGS } from './phone';

interface LessonStageProps {
  lesson: SharedLesson;
  /** From 0 to 1. */
  progress: number;
}

export function LessonStage({ lesson, progress }: LessonStageProps): ReactElement {
  const { t } = useLingui();
  const { outcome, students } = lesson;
  const nudges = students.reduce((sum, student) => sum + student.nudges, 0);
  useOnChange(outcome, () => playSound(outcome === 'won' ? 'win' : 'loss'));

  return (
    <>
      <SharedClassroom lesson={lesson} progress={progress} />
      {outcome && (
        <ResultPanel outcome={outcome} title={t(LESSON_ENDINGS[outcome])}>
          <strong>{t`The class gave ${plural(nudges, { one: '# nudge', other: '# nudges' })}.`}</strong>
        </ResultPanel>
      )}
    </>
  );
}
