import { useEffect, type ReactElement } from 'react';
import type { HostView } from '../../../engine/room/room-view';
import { ResultPanel } from '../../../shared/play/result-panel';
import { playSound } from '../../../shared/sound/sound';
import { DRUM_ROLL_MS, useAfter } from '../clocks';
import { Winners } from '../winners';
import { useMessages } from './messages';
import styles from './stage.module.css';

/** A drum roll, and then the podium. */
export function Finale({ view: { players, teams } }: { view: HostView }): ReactElement {
  const t = useMessages();
  const isTold = useAfter(DRUM_ROLL_MS);
  useEffect(() => playSound(isTold ? 'win' : 'drumRoll'), [isTold]);

  if (!isTold)
    return (
      <div className={styles.board} data-accent="yellow" role="status">
        <h2>{t.show.drumRoll}</h2>
      </div>
    );

  const named = teams.map((one) => ({ ...one, name: t.rooms.teamNames[one.team] ?? '' }));
  const winners = (teams.length > 0 ? named : players).filter(
    ({ place, score }) => place === 1 && score > 0,
  );
  return (
    <div className={styles.finale}>
      <ResultPanel
        outcome="won"
        title={
          winners.length > 0 ? t.contest.winners(winners.map(({ name }) => name)) : t.rooms.thanks
        }
      >
        <Winners players={players} teams={teams} />
      </ResultPanel>
    </div>
  );
}
