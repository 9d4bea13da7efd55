import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { study, type StudyView, type Study, type StudyWay } from '@/engine/study/study';
import type { Supports } from '@/engine/supports';
import { joinParts } from '@/shared/i18n/direction';
import { useFitAboveKeyboard } from '@/shared/play/above-keyboard';
import { PauseButton } from '@/shared/play/pause-button';
import { PausePanel } from '@/shared/play/pause-panel';
import { Stat, StatusBar, Timer } from '@/shared/play/status-bar';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { Screen } from '@/shared/screen/screen';
import { DeviceSupports } from '@/shared/settings/support-controls';
import { studyClock } from './study-clock';

interface StudyFrameProps {
  way: StudyWay;
  game: Study | null;
  /** The name of the pack or the homework. */
  name: string;
  /** Whose turn it is, where children share a device. */
  player?: string;
  supports?: Supports;
  back: string;
  /** Taken off the screen during a pause, which is what stops the clock. */
  children: ReactNode;
}

/** The screen round a study: its status, its menu and its pause. */
export function StudyFrame({
  way,
  game,
  name,
  player,
  supports,
  back,
  children,
}: StudyFrameProps): ReactElement {
  const { t } = useLingui();
  const [paused, setPaused] = useState(false);
  const isTimed = game !== null && studyClock.elapsedMs(game) !== null;
  const hasStatus = !useFitAboveKeyboard() || isTimed;
  const { rules, Settings } = WAY_DETAILS[way];
  const title = t(WAY_DETAILS[way].title);
  const help = [
    ...rules.map((rule) => t(rule)),
    t`A word that you miss comes back before the end.`,
  ];
  return (
    <Screen
      title={player ? joinParts([title, player.split(' ')[0]]) : title}
      accent="cyan"
      back={back}
      layout="game"
      actions={isTimed && !paused && <PauseButton onPause={() => setPaused(true)} />}
      status={game && hasStatus && <StudyStatus name={name} view={study.view(game)} />}
      menu={{
        help,
        settings: (
          <>
            <DeviceSupports fromPack={supports} />
            {Settings && <Settings gentle={supports?.gentleFigure} />}
          </>
        ),
        onOpen: () => setPaused(isTimed),
      }}
    >
      {paused ? <PausePanel elsewhere={false} onResume={() => setPaused(false)} /> : children}
    </Screen>
  );
}

function StudyStatus({ name, view }: { name: string; view: StudyView }): ReactElement {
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
