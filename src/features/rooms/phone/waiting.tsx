import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { PlayerView } from '../../../engine/room/room-view';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Middle, Panel } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { PlayerAvatar } from '../player-avatar';
import { quitRoom } from '../room-store';
import { TEAM_ACCENTS } from '../teams';
import styles from './phone.module.css';

/** In the lobby, or come too late for the present round. */
export function Waiting({ view }: { view: PlayerView }): ReactElement {
  const t = useMessages();
  const [, navigate] = useLocation();
  const { game, name, team, phase, number, count } = view;
  const late = number < count ? t.rooms.waitForNext : t.rooms.waitForNextGame;

  return (
    <Middle>
      <Panel
        centred
        accent={TEAM_ACCENTS[team ?? -1] ?? 'green'}
        className={styles.seated}
        heading={t.rooms.youAreIn(name)}
      >
        <div className={styles.self}>
          <PlayerAvatar player={view} look={0} />
        </div>
        {team !== null && <strong>{t.rooms.yourTeam(t.rooms.teamNames[team] ?? '')}</strong>}
        <p role="status">
          {phase === 'lobby' ? `${t.rooms.waitForStart} ${t.rooms.games[game].briefing}` : late}
        </p>
        <Button
          accent="violet"
          onClick={() => void quitRoom('leave').then(() => navigate('/join'))}
        >
          {t.common.leave}
        </Button>
      </Panel>
    </Middle>
  );
}

/** An answer is in. How it went waits for the reveal, so that no phone tells its neighbours. */
export function Answered({ children }: { children: ReactNode }): ReactElement {
  const t = useMessages().rooms;
  return (
    <Middle>
      <Panel
        centred
        accent="cyan"
        heading={t.answered}
        aria-label={t.answered}
        tabIndex={-1}
        ref={focusOnMount}
      >
        {children}
        <p>{t.waitForOthers}</p>
      </Panel>
    </Middle>
  );
}
