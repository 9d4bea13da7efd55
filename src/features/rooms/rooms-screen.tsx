import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { hasServer } from '@/shared/browser/server';
import { lazyPart } from '@/shared/screen/lazy';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink } from '@/shared/ui/button';
import { Message, Middle, Panel, Row } from '@/shared/ui/layout';
import { returnToSeat, disconnect, useRoom } from './connection/room-store';
import { seatOfThisTab, useIsLeaving } from './connection/seats';
import { isGameId, PHONE_GAMES } from './games/phone-games';
import { JoinForm } from './join-form';
import { OpenRooms } from './open-rooms';
import { PlayerScreen } from './phone/player-screen';
import { RoomTrouble } from './room-trouble';
import { useWakeLock } from './use-wake-lock';

// A pupil's phone does not wait for what only a host needs.
const NewRoomForm = lazyPart(async () => (await import('./hosting/room-form')).NewRoomForm);
const HostScreen = lazyPart(async () => (await import('./hosting/host-screen')).HostScreen);

export function RoomsScreen(): ReactElement {
  const { t } = useLingui();
  const code = useParams().code?.toUpperCase();
  const [query] = useSearchParams();
  const packId = query.get('pack');
  const cameToHost = packId !== null || query.has('host');
  const cameFrom = packId === null ? '/teacher' : `/learn/${encodeURIComponent(packId)}`;
  const { seat, view } = useRoom();
  const isLeaving = useIsLeaving(code);
  useWakeLock(view !== null && view.phase !== 'ended');

  // Each route starts afresh from the tab's own seat, exactly as it does after a reload.
  useEffect(() => {
    const own = hasServer && code && seatOfThisTab(code);
    if (own) returnToSeat(own);
    return disconnect;
  }, [code]);

  if (code && view && isGameId(view.game))
    return view.role === 'host' ? (
      <HostScreen code={code} view={view} />
    ) : (
      <PlayerScreen game={PHONE_GAMES[view.game]} view={view} />
    );
  return (
    <Screen
      title={code ? t`Join` : t`Rooms`}
      accent="green"
      back={code ? '/join' : cameToHost ? cameFrom : '/words'}
    >
      <RoomTrouble />
      {!hasServer ? (
        <Middle>
          <Panel centred accent="green" heading={t`Rooms need a server`}>
            <p>{t`In a room, a whole class plays together on their own phones. This copy of the game has no server to connect them. A teacher can run one on any computer with Node.js, from the game’s folder:`}</p>
            <code dir="ltr">npm start -- --host</code>
            <ButtonLink to="/board" icon="board">
              {t`On the board`}
            </ButtonLink>
          </Panel>
        </Middle>
      ) : view && !isGameId(view.game) ? (
        <Message tone="bad">{t`This room plays a game that this page does not have. Reload the page.`}</Message>
      ) : seat ? (
        <Middle>
          <Panel centred role="status">
            {t`Loading…`}
          </Panel>
        </Middle>
      ) : isLeaving ? (
        <Middle>
          <Panel centred accent="green" role="status" heading={t`You have left`}>
            <p>{t`The room will be told as soon as there is a connection.`}</p>
          </Panel>
        </Middle>
      ) : code ? (
        <Middle>
          <OpenRooms code={code} onResume={returnToSeat} />
          <JoinForm key={code} code={code} />
        </Middle>
      ) : (
        <>
          <OpenRooms />
          {!cameToHost && (
            <Row>
              <ButtonLink look="primary" icon="phone" to="/join">
                {t`Got a code?`}
              </ButtonLink>
            </Row>
          )}
          <NewRoomForm packId={packId} />
        </>
      )}
    </Screen>
  );
}
