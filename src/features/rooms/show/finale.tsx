import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { ResultPanel } from '@/shared/play/result-panel';
import { winnersTitle } from '@/shared/play/winners-title';
import { playSound } from '@/shared/sound/sound';
import { DRUM_ROLL_MS, useAfter } from '../delays';
import { teamName } from '../teams';
import { Winners } from '../winners';
import styles from './stage.module.css';

/** A drum roll, and then the podium. */
export function Finale({ view: { players, teams } }: { view: HostView }): ReactElement {
  const { t, i18n } = useLingui();
  const isAnnounced = useAfter(DRUM_ROLL_MS);
  useEffect(() => playSound(isAnnounced ? 'win' : 'drumRoll'), [isAnnounced]);

  if (!isAnnounced)
    return (
      <div className={styles.board} data-accent="yellow" role="status">
        <h2>{t`And the winners are…`}</h2>
      </div>
    );

  const named = teams.map((one) => ({
    ...one,
    name: teamName(one.team, i18n),
  }));
  return (
    <div className={styles.finale}>
      <ResultPanel outcome="won" title={t(winnersTitle(teams.length > 0 ? named : players))}>
        <Winners players={players} teams={teams} />
      </ResultPanel>
    </div>
  );
}
