import type { ReactNode } from 'react';
import type { Contestant } from '@/engine/room/standings';
import { PlayerAvatar } from '../player-avatar';
import styles from './answerers.module.css';

/** More would be too small to make out, and the count beside them says it all. */
const MOST_SHOWN = 60;

/** The class along the foot of the stage. Each lights up on finishing, rightly or wrongly. */
export function Answerers({ players }: { players: Contestant[] }): ReactNode {
  const asked = players.filter(({ done }) => done !== null).sort((a, b) => a.id - b.id);
  if (asked.length > MOST_SHOWN) return null;
  return (
    <div className={styles.answerers} style={{ '--count': asked.length }} aria-hidden>
      {asked.map((player) => (
        <div key={player.id} data-done={player.done}>
          <PlayerAvatar player={player} look={player.done ? 0 : 2} />
        </div>
      ))}
    </div>
  );
}
