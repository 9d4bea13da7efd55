import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';
import { gameOf } from '../games/room-games';
import { PlayerAvatar } from '../player-avatar';
import { TEAM_ACCENTS } from '../teams';
import styles from './lobby.module.css';

/** Desks across and down. The smallest room that seats everyone is used. */
const ROOMS = [
  [4, 3],
  [6, 4],
  [8, 5],
  [10, 6],
  [15, 8],
] as const;

/** With more desks than this, a name could not be read. */
const MOST_NAMED = 60;

const longestWordIn = (name: string): number =>
  Math.max(...name.split(' ').map(({ length }) => length));

/** Students walk in and sit down. A crowd shows its latest arrivals, and counts the rest. */
export function RoomLobby({ view }: { view: HostView }): ReactElement {
  const { t } = useLingui();
  const { players } = view;
  const [across, down] = ROOMS.find(([a, b]) => a * b >= players.length) ?? ROOMS[4];
  const desks = across * down;
  const arrived = [...players].sort((a, b) => a.id - b.id);
  const seated = arrived.length > desks ? arrived.slice(1 - desks) : arrived;
  const latest = arrived.at(-1);
  useOnChange(latest?.id, (id = 0) => playSound('tap', id % 8));

  return (
    <>
      <p className={styles.banner}>
        {desks > MOST_NAMED && latest
          ? t`${{ name: latest.name }} has come in.`
          : t(gameOf(view).briefing)}
      </p>
      <ul
        className={styles.lobby}
        style={{ '--across': across, '--down': down }}
        data-named={desks <= MOST_NAMED}
        aria-label={t`Players`}
      >
        {seated.length < arrived.length && (
          <li className={styles.more}>+{arrived.length - seated.length}</li>
        )}
        {seated.map((player) => (
          <li key={player.id} data-testid="leader" data-accent={TEAM_ACCENTS[player.team ?? -1]}>
            <div>
              <PlayerAvatar player={player} look={player.online ? 1 : 4} />
            </div>
            <bdi
              className={desks > MOST_NAMED ? 'visually-hidden' : undefined}
              style={{ '--letters': longestWordIn(player.name) }}
            >
              {player.name}
            </bdi>
          </li>
        ))}
        {Array.from({ length: Math.max(0, desks - arrived.length) }, (_, at) => (
          <li key={`empty ${at}`} className={styles.empty} aria-hidden />
        ))}
      </ul>
    </>
  );
}
