import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { PlayerView } from '@/engine/room/room-view';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel } from '@/shared/ui/layout';
import { leaveRoom } from '../connection/room-store';
import type { PhoneGame } from '../games/room-game';
import { PlayerAvatar } from '../player-avatar';
import { TEAM_ACCENTS, teamName } from '../teams';
import styles from './phone.module.css';

/** In the lobby, or come too late for the present round or game. */
export function Waiting({ game, view }: { game: PhoneGame; view: PlayerView }): ReactElement {
  const { t, i18n } = useLingui();
  const { name, team, phase, number, count } = view;
  const status =
    phase === 'lobby'
      ? `${t`Wait for the game to start.`} ${t(game.briefing)}`
      : phase === 'ended'
        ? t`This game is over. Stay, and you are in the next one.`
        : number < count
          ? t`You join in at the next question.`
          : t`This is the last question. Stay, and you are in the next game.`;

  return (
    <Middle>
      <Panel
        centred
        accent={TEAM_ACCENTS[team ?? -1] ?? 'green'}
        className={styles.seated}
        heading={t`You’re in, ${name}!`}
      >
        <div className={styles.self}>
          <PlayerAvatar player={view} look={0} />
        </div>
        {team !== null && <strong>{t`Your team: ${{ team: teamName(team, i18n) }}`}</strong>}
        <p role="status">{status}</p>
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
  const { t } = useLingui();
  const heading = isStored ? t`That’s your answer` : t`Sending your answer…`;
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
        <p role="status">
          {isStored
            ? t`Shh! Others are still thinking.`
            : t`It is waiting on this phone, and counts once it arrives.`}
        </p>
      </Panel>
    </Middle>
  );
}

export function LeaveButton(): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  // With no connection another screen might not load, so the player stays on the room's own page.
  const leaving = useTask(leaveRoom, (isTold) => isTold && navigate('/join'));
  return (
    <Button accent="violet" aria-disabled={leaving.busy} onClick={leaving.start}>
      {t`Leave`}
    </Button>
  );
}
