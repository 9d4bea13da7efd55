import type { ReactElement } from 'react';
import type { StudyView } from '../../../engine/words/study';
import { Stat, StatusBar, Timer } from '../../../shared/play/status-bar';
import { SoundSwitch } from '../../../shared/sound/sound-switch';
import { useMessages } from './messages';

export function StudyStatus({ name, view }: { name: string; view: StudyView }): ReactElement {
  const { learn: t, common } = useMessages();
  const timeLeftMs = view.question?.kind === 'hangman' ? view.question.round.timeLeftMs : null;
  return (
    <StatusBar controls={<SoundSwitch />}>
      <Stat look="words" label={t.pack} value={name} />
      <Stat label={t.words} value={common.outOf(view.done, view.total)} testId="progress" />
      <Stat look="lively" label={common.score} value={view.score} testId="score" />
      {timeLeftMs !== null && <Timer ms={timeLeftMs} />}
    </StatusBar>
  );
}
