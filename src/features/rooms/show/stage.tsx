import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { ResultPanel } from '@/shared/play/result-panel';
import { winnersTitle } from '@/shared/play/winners-title';
import { playSound } from '@/shared/sound/sound';
import { Countdown } from '../countdown';
import { DRUM_ROLL_MS, useAfter } from '../delays';
import type { StageProps } from '../games/room-game';
import { gameOf } from '../games/room-games';
import { namedTeams } from '../teams';
import { Winners } from '../winners';
import { RoomLobby } from './lobby';
import styles from './stage.module.css';

/** The middle of the projector, from lobby to podium. It needs only its props, and no server. */
export function Stage({
  secondsToStart,
  ...props
}: StageProps & { secondsToStart: number }): ReactElement {
  const { view } = props;
  const { phase, countdown, round } = view;
  const game = gameOf(view);
  const GameCountdown = game.Countdown ?? Countdown;
  if (countdown) return <GameCountdown {...{ game, view }} seconds={secondsToStart} />;
  if (phase === 'lobby') return <RoomLobby view={view} />;
  if (!round || (phase === 'ended' && !game.rules.isWhole)) return <Finale view={view} />;
  return <game.Stage {...props} />;
}

/** A drum roll, and then the podium. */
function Finale({ view: { players, teams } }: { view: HostView }): ReactElement {
  const { t, i18n } = useLingui();
  const isAnnounced = useAfter(DRUM_ROLL_MS);
  useEffect(() => playSound(isAnnounced ? 'win' : 'drumRoll'), [isAnnounced]);

  if (!isAnnounced)
    return (
      <div className={styles.board} data-accent="yellow" role="status">
        <h2>{t`And the winners are…`}</h2>
      </div>
    );

  const standings = teams.length > 0 ? namedTeams(teams, i18n) : players;
  return (
    <div className={styles.finale}>
      <ResultPanel outcome="won" title={t(winnersTitle(standings))}>
        <Winners players={players} teams={teams} />
      </ResultPanel>
    </div>
  );
}
