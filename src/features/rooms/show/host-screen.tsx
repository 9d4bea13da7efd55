import { useLingui } from '@lingui/react/macro';
import { Suspense, useState, type ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { Screen } from '@/shared/screen/screen';
import { PlainType } from '@/shared/settings/plain-type';
import { useMusic } from '@/shared/sound/sound';
import type { Tune } from '@/shared/sound/sounds';
import { IconButton } from '@/shared/ui/button';
import { Bullets } from '@/shared/ui/layout';
import { useCountdown, useTimeLeft } from '../clocks';
import type { StageProps } from '../games/room-game';
import { gameOf } from '../games/room-games';
import { useHosted } from '../hosting/hosting';
import { keysOfRoom } from '../real-names/room-keys';
import { RoomTrouble } from '../room-trouble';
import { Advance } from './advance';
import { Corner } from './corner';
import { Gauges } from './gauges';
import type { HostedRoomProps } from './host';
import styles from './host-screen.module.css';
import { PlayAgain } from './play-again';
import { useRoomReport } from './room-report';
import { Stage } from './stage';
import { Tools } from './tools';

/** Made for a projector. It names who did well, and never who did badly. */
export function HostScreen({ code, view }: HostedRoomProps): ReactElement {
  const { t } = useLingui();
  const hosted = useHosted(code, view.edition);
  const [toolsOpen, showTools] = useState(false);
  const game = gameOf(view);
  const { phase, number, edition, countdown, rules } = view;
  const moment = countdown ? 'countdown' : phase;
  const step = `${edition}/${number}/${moment}`;
  const [keys] = useState(() => view.sealing && keysOfRoom(view.sealing));
  const reportId = useRoomReport({ code, view }, hosted, keys);
  useMusic(tuneOf(view));

  return (
    <Screen
      title={t(game.heading?.(code) ?? game.title)}
      accent="green"
      back="/rooms"
      layout="game"
      actions={
        <IconButton
          icon="people"
          label={t`Teacher’s tools`}
          aria-haspopup="dialog"
          onClick={() => showTools(true)}
        />
      }
      menu={{
        help: (
          <Bullets
            items={[
              t`Put this screen on the projector. The class scans the QR code, or goes to the address and types the code.`,
              t`Page Down, the right arrow or a presenter’s clicker takes the game on.`,
              t`Under Teacher’s tools you can lock the room, remove a player, end the game and open its report.`,
            ]}
          />
        ),
      }}
    >
      {rules.supports.plainType && <PlainType />}
      <RoomTrouble />
      <div className={styles.show} data-moment={moment}>
        <Corner
          code={code}
          publicKey={keys?.publicKey}
          locked={view.locked}
          large={moment === 'lobby'}
        />
        <Gauges view={view} />
        <div className={styles.stage}>
          <Suspense>
            <StageWithClocks
              key={game.rules.isWhole ? edition : `${edition}/${number}`}
              view={view}
              hosted={hosted}
            />
          </Suspense>
        </div>
        <div className={styles.controls}>
          {phase === 'ended' ? (
            <PlayAgain key={step} {...{ code, view }} plan={hosted?.plan} />
          ) : (
            <Advance
              key={step}
              view={view}
              byItself={!toolsOpen && hosted?.plan.movesOn === true}
            />
          )}
        </div>
      </div>
      {toolsOpen && <Tools {...{ code, view, reportId }} onClose={() => showTools(false)} />}
    </Screen>
  );
}

/** Nothing plays over a word that is spoken. */
function tuneOf(view: HostView): Tune | null {
  const { phase, countdown, dictation, rules } = view;
  if (phase === 'lobby' && !countdown) return 'lobby';
  if (phase !== 'playing' || dictation || rules.supports.clueAloud) return null;
  return gameOf(view).tune;
}

function StageWithClocks(props: Omit<StageProps, 'timeLeftMs'>): ReactElement {
  return <Stage {...props} timeLeftMs={useTimeLeft()} secondsToStart={useCountdown()} />;
}
