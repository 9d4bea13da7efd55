import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { study, type Study, type StudyWay } from '@/engine/study/study';
import type { Supports } from '@/engine/supports';
import { PauseButton } from '@/shared/play/pause-button';
import { PausePanel } from '@/shared/play/pause-panel';
import { WAY_TEXTS } from '@/shared/questions/way-texts';
import { Screen } from '@/shared/screen/screen';
import { HangmanSettings } from '@/shared/settings/setting-controls';
import { DeviceSupports } from '@/shared/settings/support-controls';
import { Bullets } from '@/shared/ui/layout';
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
  const { t } = useLingui();
  const wayRules = {
    spell: [
      t`Listen to the word, and type it.`,
      t`With sound off, look at the word. It is covered when you start to type.`,
      t`Capital letters do not matter.`,
    ],
    unscramble: [
      t`Tap or type the letters in the right order.`,
      t`The arrow, or Backspace, takes the last one back.`,
    ],
    match: [t`Press a word and then its hint, or a hint and then its word.`],
    hangman: [
      t`Tap or type letters to find the hidden word. You have 10 misses.`,
      t`Stuck? The light bulb gives a free hint.`,
    ],
    practice: [
      t`First you pick a word, then you unscramble it, and then you spell it.`,
      t`Words that you know come back after longer and longer gaps.`,
    ],
  };
  const [paused, setPaused] = useState(false);
  const isTimed = game !== null && studyClock.elapsedMs(game) !== null;
  const title = t(WAY_TEXTS[way].title);
  const rules = wayRules[way];
  return (
    <Screen
      title={player ? `${title} · ${player.split(' ')[0]}` : title}
      accent="cyan"
      back={back}
      layout="game"
      actions={isTimed && !paused && <PauseButton onPause={() => setPaused(true)} />}
      status={game && <StudyStatus name={name} view={study.view(game)} />}
      menu={{
        help: <Bullets items={[...rules, t`A word that you miss comes back before the end.`]} />,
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
