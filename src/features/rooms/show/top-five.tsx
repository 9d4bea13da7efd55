import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { Icon } from '@/shared/ui/icon';
import { PlayerAvatar } from '../player-avatar';
import { namedTeams, TEAM_ACCENTS } from '../teams';
import styles from './top-five.module.css';

const MOST = 5;

/** The leaders, or the teams. Nobody is on it for scoring nothing. */
export function TopFive({ view: { players, teams } }: { view: HostView }): ReactNode {
  const { t, i18n } = useLingui();
  const rows =
    teams.length > 0
      ? namedTeams(teams, i18n).map((row) => ({
          ...row,
          accent: TEAM_ACCENTS[row.team],
          figure: <Icon name="people" />,
        }))
      : players.map((player) => ({
          ...player,
          accent: player.place === 1 ? 'yellow' : 'violet',
          figure: <PlayerAvatar player={player} look={0} />,
        }));
  const shown = rows.filter(({ score }) => score > 0).slice(0, MOST);
  const title = teams.length > 0 ? t`Teams` : t`Top five`;
  if (shown.length === 0) return null;

  return (
    <section className={styles.top} data-accent="yellow" aria-label={title}>
      <h2>{title}</h2>
      <ol className={styles.rows}>
        {shown.map(({ id, place, name, score, accent, figure }, at) => (
          <li
            key={id}
            value={place}
            style={{ '--at': at }}
            data-testid="leader"
            data-accent={accent}
          >
            <b>{place}</b>
            <div>{figure}</div>
            <span className={styles.name}>
              <bdi>{name}</bdi>
            </span>
            <b>{score}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
