import { useState, type ReactElement, type ReactNode } from 'react';
import type { Supports } from '../../../engine/supports';
import { study, type Study, type StudyWay } from '../../../engine/words/study';
import { PauseButton } from '../../../shared/play/pause-button';
import { PausePanel } from '../../../shared/play/pause-panel';
import { Screen } from '../../../shared/screen/screen';
import { HangmanSettings } from '../../../shared/settings/setting-controls';
import { DeviceSupports } from '../../../shared/settings/support-controls';
import { Bullets } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import { studyClock } from './study-clock';
import { StudyStatus } from './study-status';

interface StudyFrameProps {
  way: StudyWay;
  game: Study | null;
  /** Of the words. */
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
  const t = useMessages();
  const [paused, setPaused] = useState(false);
  const isTimed = game !== null && studyClock.elapsedMs(game) !== null;
  const { title, rules } = t.learn.ways[way];
  return (
    <Screen
      title={player ? `${title} · ${player.split(' ')[0]}` : title}
      accent="cyan"
      back={back}
      layout="game"
      actions={isTimed && !paused && <PauseButton onPause={() => setPaused(true)} />}
      status={game && <StudyStatus name={name} view={study.view(game)} />}
      menu={{
        help: <Bullets items={[...rules, t.learn.comesBack]} />,
        settings: (
          <>
            <DeviceSupports fromPack={supports} />
            {way === 'hangman' && <HangmanSettings gentle={supports?.gentleFigure} />}
          </>
        ),
        onOpen: () => setPaused(isTimed),
      }}
    >
      {paused ? <PausePanel elsewhere={false} onResume={() => setPaused(false)} /> : children}
    </Screen>
  );
}
