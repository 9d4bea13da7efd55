import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import type { TogetherDetail } from '@/engine/room/together/together';
import { useTimeLeft } from '@/features/rooms/clocks';
import { SharedClassroom } from '@/games/wake-up/together/shared-classroom';
import { useOnChange } from '@/shared/play/on-change';
import { ResultPanel } from '@/shared/play/result-panel';
import { playSound } from '@/shared/sound/sound';
import { LESSON_ENDINGS } from './lesson-endings';

export function TogetherStage({
  view,
  lesson,
}: {
  view: HostView;
  lesson: TogetherDetail;
}): ReactElement {
  const { t } = useLingui();
  const left = useTimeLeft() ?? 0;
  const { outcome, students } = lesson;
  const nudges = students.reduce((sum, student) => sum + student.nudges, 0);
  const progress = 1 - left / ((view.rules.seconds ?? 1) * 1000);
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
