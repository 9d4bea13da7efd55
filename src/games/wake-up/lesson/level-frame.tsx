import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { boardId, isTimed } from '@/engine/ranking';
import type { AnyLevelId } from '@/engine/wake-up/level-ids';
import type { Pausable } from '@/shared/play/game-store';
import { PauseButton } from '@/shared/play/pause-button';
import { PausePanel } from '@/shared/play/pause-panel';
import { usePauseWhenAway } from '@/shared/play/presence';
import { Stat, StatusBar, Timer } from '@/shared/play/status-bar';
import { scoreText } from '@/shared/scores/board-table';
import { Screen } from '@/shared/screen/screen';
import { SoundSwitch } from '@/shared/sound/sound-switch';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Bullets } from '@/shared/ui/layout';
import { useBests, useRankedPlay } from '../progress';
import { KindSwitch } from './kind-switch';
import { PaceSetting } from './pace-setting';

interface LevelFrameProps {
  lesson: { levelId: AnyLevelId; points: number; clockMs: number };
  store: Pausable & { remove: (levelId: AnyLevelId) => void };
  underWay: boolean;
  rules: string[];
  onRetry: () => void;
  /** Sounds and announcements, which outlast a pause. */
  heard: ReactNode;
  children: ReactNode;
}

/** The screen round a lesson of either term: its score, its clock, and the pause that covers it. */
export function LevelFrame(props: LevelFrameProps): ReactElement {
  const { t } = useLingui();
  const { lesson, store, underWay, rules, onRetry, heard, children } = props;
  const { levelId } = lesson;
  const best = useBests().find((other) => other.levelId === levelId)?.result ?? 0;
  const presence = store.usePresence();
  const isRanked = useRankedPlay(levelId) !== null;
  usePauseWhenAway(store);

  const board = {
    id: boardId.wakeUp(levelId),
    name: levelId === 'detention' ? t`Detention` : t`Level ${{ id: levelId }}`,
  };
  const endless = isTimed(board.id);

  return (
    <Screen
      title={isRanked ? `${board.name} · ${t`Ranked game`}` : board.name}
      accent="yellow"
      back="/wake-up"
      layout="game"
      actions={underWay && presence === 'here' && <PauseButton onPause={store.pause} />}
      menu={{
        help: <Bullets items={rules} />,
        settings: <PaceSetting />,
        board,
        onOpen: store.pause,
      }}
      status={
        <StatusBar
          controls={
            <>
              <SoundSwitch />
              <KindSwitch kind="music" />
              <KindSwitch kind="effects" />
            </>
          }
        >
          <Stat
            label={t`Best`}
            value={scoreText({ board: board.id, points: best })}
            testId="best"
          />
          {!endless && <Stat label={t`Score`} value={lesson.points} testId="score" />}
          <Timer ms={lesson.clockMs} countsDown={!endless} />
        </StatusBar>
      }
    >
      {underWay && presence !== 'here' ? (
        <PausePanel elsewhere={presence === 'elsewhere'} onResume={() => store.resume(levelId)}>
          {/* The briefing is where to choose whether the next game is ranked too. */}
          <Button icon="retry" onClick={isRanked ? () => store.remove(levelId) : onRetry}>
            {t`Retry`}
          </Button>
          <ButtonLink to="/wake-up">{t`Levels`}</ButtonLink>
        </PausePanel>
      ) : (
        children
      )}
      {heard}
    </Screen>
  );
}
