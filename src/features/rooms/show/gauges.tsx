import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { Stat, Stats, Timer } from '@/shared/play/status-bar';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { useTimeLeft } from '../clocks';
import { gameOf } from '../games/room-games';
import styles from './gauges.module.css';

/** The clock and how many have answered, or else how many are here. */
export function Gauges({ view }: { view: HostView }): ReactElement {
  const { t } = useLingui();
  const ms = useTimeLeft();
  const game = gameOf(view);
  const { phase, number, count, countdown, players, staying } = view;
  const asked = players.filter(({ done }) => done !== null);
  const answered = asked.filter(({ done }) => done).length;
  const isAsking = phase === 'playing' && !game.rules.isWhole;

  return (
    <div className={styles.gauges} data-accent="cyan">
      <Stats>
        {ms !== null && <Timer ms={ms} />}
        {isAsking ? (
          <Stat label={t`Answered`} value={`${answered} / ${asked.length}`} testId="answered" />
        ) : phase === 'revealed' && !countdown ? (
          <Stat label={t`Question`} value={`${number} / ${count}`} />
        ) : (
          <Stat label={t`Players`} value={(staying ?? players).length} testId="players" />
        )}
      </Stats>
      {ms !== null && <TimeWarnings msLeft={ms} />}
    </div>
  );
}
