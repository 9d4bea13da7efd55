import { useEffect, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { useMessages } from '../../i18n/messages';
import { hasServer } from '../../platform/server';
import { comeBack, stepOut, useRoom } from '../../state/room';
import { seatOfThisTab } from '../../state/seats';
import { ButtonLink } from '../../ui/button';
import { Columns, Middle, Panel } from '../../ui/layout';
import { Screen } from '../../widgets/screen';
import { HostForm } from './host-form';
import { HostScreen } from './host-screen';
import { JoinForm } from './join-form';
import { PlayerScreen } from './player-screen';
import { RoomTrouble } from './room-trouble';

export function RoomsScreen(): ReactElement {
  const t = useMessages();
  const code = useParams().code?.toUpperCase();
  const { seat, view } = useRoom();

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
    <Screen title={t.rooms.title} accent="green" back={code ? '/rooms' : '/words'}>
      <RoomTrouble />
      {!hasServer ? (
        <Middle>
          <Panel centred accent="green" heading={t.rooms.needsServer}>
            <p>{t.rooms.needsServerDetail}</p>
            <code>npm start -- --host</code>
            <ButtonLink to="/teams" icon="people">
              {t.teams.title}
            </ButtonLink>
          </Panel>
        </Middle>
      ) : seat ? (
        <Middle>
          <Panel centred role="status">
            {t.common.loading}
          </Panel>
        </Middle>
      ) : code ? (
        <Middle>
          <JoinForm code={code} />
        </Middle>
      ) : (
        <Columns>
          <JoinForm />
          <HostForm />
        </Columns>
      )}
    </Screen>
  );
}
