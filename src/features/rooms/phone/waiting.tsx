import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { PlayerView } from '@/engine/room/room-view';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel } from '@/shared/ui/layout';
import { GAME_TEXTS } from '../game-texts';
import { PlayerAvatar } from '../player-avatar';
import { ROOMS_TEAM_NAMES } from '../rooms-team-names';
import { TEAM_ACCENTS } from '../teams';
import { LeaveButton } from './leave-button';
import styles from './phone.module.css';

/** In the lobby, or come too late for the present round or game. */
export function Waiting({ view }: { view: PlayerView }): ReactElement {
  const { t } = useLingui();
  const { game, name, team, phase, number, count } = view;
  const late =
    number < count
      ? t`You join in at the next question.`
      : t`This is the last question. Stay, and you are in the next game.`;
  const statuses = {
    lobby: `${t`Wait for the game to start.`} ${t(GAME_TEXTS[game].briefing)}`,
    playing: late,
    revealed: late,
    ended: t`This game is over. Stay, and you are in the next one.`,
  };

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
        {team !== null && (
          <strong>{t`Your team: ${{ team: ROOMS_TEAM_NAMES.map((line) => t(line))[team] ?? '' }}`}</strong>
        )}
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
