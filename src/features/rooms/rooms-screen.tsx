import { useEffect, type ReactElement } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { hasServer } from '../../shared/browser/server';
import { lazyPart } from '../../shared/screen/lazy';
import { Screen } from '../../shared/screen/screen';
import { ButtonLink } from '../../shared/ui/button';
import { Middle, Panel } from '../../shared/ui/layout';
import { JoinForm } from './join-form';
import { useMessages } from './messages';
import { PlayerScreen } from './phone/player-screen';
import { comeBack, stepOut, useRoom } from './room-store';
import { RoomTrouble } from './room-trouble';
import styles from './rooms-screen.module.css';
import { seatOfThisTab, useIsLeaving } from './seats';
import { useWakeLock } from './use-wake-lock';
import { WaysBack } from './ways-back';

// A pupil's phone does not wait for what only a host needs.
const HostForm = lazyPart(async () => (await import('./hosting/host-form')).HostForm);
const HostScreen = lazyPart(async () => (await import('./show/host-screen')).HostScreen);

export function RoomsScreen(): ReactElement {
  const t = useMessages();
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
    if (own) comeBack(own);
    return stepOut;
  }, [code]);

  if (code && view)
    return view.role === 'host' ? (
      <HostScreen code={code} view={view} />
    ) : (
      <PlayerScreen view={view} />
    );
  return (
    <Screen
      title={code ? t.rooms.join : t.rooms.title}
      accent="green"
      back={code ? '/join' : cameToHost ? cameFrom : '/words'}
    >
      <RoomTrouble />
      {!hasServer ? (
        <Middle>
          <Panel centred accent="green" heading={t.rooms.needsServer}>
            <p>{t.rooms.needsServerDetail}</p>
            <code>npm start -- --host</code>
            <ButtonLink to="/teams" icon="people">
              {t.rooms.teams}
            </ButtonLink>
          </Panel>
        </Middle>
      ) : seat ? (
        <Middle>
          <Panel centred role="status">
            {t.common.loading}
          </Panel>
        </Middle>
      ) : isLeaving ? (
        <Middle>
          <Panel centred accent="green" role="status" heading={t.rooms.youLeft}>
            <p>{t.rooms.seatFreedLater}</p>
          </Panel>
        </Middle>
      ) : code ? (
        <Middle>
          <WaysBack code={code} onResume={comeBack} />
          <JoinForm code={code} />
        </Middle>
      ) : (
        <>
          <WaysBack />
          {cameToHost ? (
            <HostForm packId={packId} />
          ) : (
            <div className={styles.doors}>
              <JoinForm />
              <HostForm packId={null} />
            </div>
          )}
        </>
      )}
    </Screen>
  );
}
