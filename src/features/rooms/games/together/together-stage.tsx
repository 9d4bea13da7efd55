import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { SharedLesson, TogetherDetail } from '@/engine/room/together/together-rules';
import { SharedClassroom } from '@/games/wake-up/together/shared-classroom';
import { useOnChange } from '@/shared/play/on-change';
import { ResultPanel } from '@/shared/play/result-panel';
import { playSound } from '@/shared/sound/sound';
import type { StageProps } from '../room-game';
import { LESSON_ENDINGS } from './lesson-endings';

export function TogetherStage({
  view,
  round,
  timeLeftMs,
}: StageProps & { round: TogetherDetail }): ReactElement {
  const progress = 1 - (timeLeftMs ?? 0) / ((view.rules.seconds ?? 1) * 1000);
  return <LessonStage lesson={round} progress={progress} />;
}

export function LessonStage({
  lesson,
  progress,
}: {
  lesson: SharedLesson;
  progress: number;
}): ReactElement {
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
