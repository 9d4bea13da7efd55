import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { ResultPanel } from '@/shared/play/result-panel';
import { playSound } from '@/shared/sound/sound';
import { DRUM_ROLL_MS, useAfter } from '../clocks';
import { ROOMS_TEAM_NAMES } from '../rooms-team-names';
import { Winners } from '../winners';
import styles from './stage.module.css';

/** A drum roll, and then the podium. */
export function Finale({ view: { players, teams } }: { view: HostView }): ReactElement {
  const { t } = useLingui();
  const isTold = useAfter(DRUM_ROLL_MS);
  useEffect(() => playSound(isTold ? 'win' : 'drumRoll'), [isTold]);

  if (!isTold)
    return (
      <div className={styles.board} data-accent="yellow" role="status">
        <h2>{t`And the winners are…`}</h2>
      </div>
    );

  const named = teams.map((one) => ({
    ...one,
    name: ROOMS_TEAM_NAMES.map((line) => t(line))[one.team] ?? '',
  }));
  const winners = (teams.length > 0 ? named : players).filter(
    ({ place, score }) => place === 1 && score > 0,
  );
  return (
    <div className={styles.finale}>
      <ResultPanel
        outcome="won"
        title={
          winners.length > 0
            ? winners.map(({ name }) => name).length === 1
              ? t`Well done, ${{ names: winners.map(({ name }) => name)[0] }}!`
              : t`It’s a tie!`
            : t`Well played!`
        }
      >
        <Winners players={players} teams={teams} />
      </ResultPanel>
    </div>
  );
}
