import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { StudyView } from '@/engine/study/study';
import { Stat, StatusBar, Timer } from '@/shared/play/status-bar';

export function StudyStatus({ name, view }: { name: string; view: StudyView }): ReactElement {
  const { t } = useLingui();
  const timeLeftMs = view.question?.round?.timeLeftMs ?? null;
  return (
    <StatusBar>
      <Stat look="words" label={t`Pack`} value={name} />
      <Stat label={t`Words`} value={`${view.done} / ${view.total}`} testId="progress" />
      <Stat look="lively" label={t`Score`} value={view.score} testId="score" />
      {timeLeftMs !== null && <Timer ms={timeLeftMs} />}
    </StatusBar>
  );
}
