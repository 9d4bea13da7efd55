import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Screen } from '@/shared/screen/screen';
import { IconButton } from '@/shared/ui/button';
import { useCountdown, useTimeLeft } from '../clocks';
import type { StageProps } from '../games/room-game';
import { gameOf } from '../games/room-games';
import { useHosted } from '../hosting/hosting';
import { keysOfRoom } from '../real-names/room-keys';
import { RoomTrouble } from '../room-trouble';
import { Advance } from './advance';
import { Answerers } from './answerers';
import { Corner } from './corner';
import { Gauges } from './gauges';
import { host, type HostedRoomProps } from './host';
import { PlayAgain } from './play-again';
import { useRoomReport } from './room-report';
import { Show, stepOf } from './show';
import { Stage } from './stage';
import { Tools } from './tools';

/** The show, run from a room's socket. */
export function HostScreen({ code, view }: HostedRoomProps): ReactElement {
  const { t } = useLingui();
  const hosted = useHosted(code, view.edition);
  const [toolsOpen, showTools] = useState(false);
  const game = gameOf(view);
  const { phase, number, edition, countdown } = view;
  const [keys] = useState(() => view.sealing && keysOfRoom(view.sealing));
  const reportId = useRoomReport({ code, view }, hosted, keys);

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
        help: [
          t`Put this screen on the projector. The class scans the QR code, or goes to the address and types the code.`,
          t`Page Down, the right arrow or a presenter’s clicker takes the game on.`,
          t`Under Teacher’s tools you can lock the room, remove a player, end the game and open its report.`,
        ],
      }}
    >
      <RoomTrouble />
      <Show
        view={view}
        corner={
          <Corner
            code={code}
            publicKey={keys?.publicKey}
            locked={view.locked}
            large={phase === 'lobby' && !countdown}
          />
        }
        gauges={<Gauges view={view} />}
        controls={
          phase === 'ended' ? (
            <PlayAgain key={stepOf(view)} {...{ code, view }} plan={hosted?.plan} />
          ) : (
            <Advance
              key={stepOf(view)}
              view={view}
              byItself={!toolsOpen && hosted?.plan.movesOn === true}
              onAdvance={(type) => host({ type, number, edition, countdown: true })}
            />
          )
        }
      >
        <StageWithClocks
          key={game.rules.isWhole ? edition : `${edition}/${number}`}
          view={view}
          hosted={hosted}
        />
        {phase === 'playing' && !game.rules.isWhole && <Answerers players={view.players} />}
      </Show>
      {toolsOpen && <Tools {...{ code, view, reportId }} onClose={() => showTools(false)} />}
    </Screen>
  );
}

function StageWithClocks(props: Omit<StageProps, 'timeLeftMs'>): ReactElement {
  return <Stage {...props} timeLeftMs={useTimeLeft()} secondsToStart={useCountdown()} />;
}
