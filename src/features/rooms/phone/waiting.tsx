import type { ReactElement, ReactNode } from 'react';
import type { PlayerView } from '../../../engine/room/room-view';
import { focusOnMount } from '../../../shared/ui/focus';
import { Middle, Panel } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { PlayerAvatar } from '../player-avatar';
import { TEAM_ACCENTS } from '../teams';
import { LeaveButton } from './leave-button';
import styles from './phone.module.css';

/** In the lobby, or come too late for the present round or game. */
export function Waiting({ view }: { view: PlayerView }): ReactElement {
  const t = useMessages();
  const { game, name, team, phase, number, count } = view;
  const late = number < count ? t.rooms.waitForNext : t.rooms.waitForNextGame;
  const statuses = {
    lobby: `${t.rooms.waitForStart} ${t.rooms.games[game].briefing}`,
    playing: late,
    revealed: late,
    ended: t.rooms.cameAtTheEnd,
  };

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
        <p role="status">{statuses[phase]}</p>
        <LeaveButton />
      </Panel>
    </Middle>
  );
}

interface AnsweredProps {
  /** False while it is only on this phone. */
  isStored: boolean;
  children: ReactNode;
}

/** An answer is given. How it went waits for the reveal, so that no phone tells its neighbours. */
export function Answered({ isStored, children }: AnsweredProps): ReactElement {
  const t = useMessages().rooms;
  const heading = isStored ? t.answered : t.sending;
  return (
    <Middle>
      <Panel
        centred
        accent={isStored ? 'cyan' : 'yellow'}
        heading={heading}
        aria-label={heading}
        tabIndex={-1}
        ref={focusOnMount}
      >
        {children}
        <p role="status">{isStored ? t.waitForOthers : t.notInYet}</p>
      </Panel>
    </Middle>
  );
}
