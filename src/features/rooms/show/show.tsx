import { Suspense, type ReactElement, type ReactNode } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { PlainType } from '@/shared/settings/plain-type';
import { useMusic } from '@/shared/sound/sound';
import type { Tune } from '@/shared/sound/sounds';
import { gameOf } from '../games/room-games';
import styles from './show.module.css';

interface ShowProps {
  view: HostView;
  corner: ReactNode;
  gauges: ReactNode;
  controls: ReactNode;
  /** The stage. */
  children: ReactNode;
}

/** Changes at each step of a game, so it is the key of what starts afresh then. */
export function stepOf({ edition, number, countdown, phase }: HostView): string {
  return `${edition}/${number}/${countdown ? 'countdown' : phase}`;
}

/** The projector, for a room and for the board. It names who did well, and never who did badly. */
export function Show({ view, corner, gauges, controls, children }: ShowProps): ReactElement {
  useMusic(tuneOf(view));
  return (
    <div className={styles.show} data-moment={view.countdown ? 'countdown' : view.phase}>
      {view.rules.supports.plainType && <PlainType />}
      {corner}
      {gauges}
      <div className={styles.stage}>
        <Suspense>{children}</Suspense>
      </div>
      <div className={styles.controls}>{controls}</div>
    </div>
  );
}

/** Nothing plays over a word that is spoken. */
function tuneOf(view: HostView): Tune | null {
  const { phase, countdown, dictation, rules } = view;
  if (phase === 'lobby' && !countdown) return 'lobby';
  if (phase !== 'playing' || dictation || rules.supports.clueAloud) return null;
  return gameOf(view).tune;
}
