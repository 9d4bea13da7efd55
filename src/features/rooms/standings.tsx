import type { ReactElement } from 'react';
import type { HostView } from '../../engine/room/room-view';
import type { Contestant } from '../../engine/room/standings';
import { ConfirmButton } from '../../shared/forms/confirm-button';
import { Icon } from '../../shared/ui/icon';
import { Aside } from '../../shared/ui/layout';
import { Progress } from '../../shared/ui/ranges';
import { useMessages } from './messages';
import styles from './standings.module.css';

interface StandingsProps {
  view: HostView;
  onRemove: (id: number) => void;
}

function accentOf({ progress }: Contestant): string {
  return !progress
    ? 'violet'
    : !progress.outcome
      ? 'cyan'
      : progress.outcome === 'won'
        ? 'green'
        : 'pink';
}

export function Standings({ view: { phase, players }, onRemove }: StandingsProps): ReactElement {
  const t = useMessages().rooms;
  if (players.length === 0) return <Aside icon="people">{t.nobodyYet}</Aside>;
  return (
    <ol className={styles.standings} aria-label={t.players}>
      {players.map((player) => {
        const { id, name, place, score, online, progress } = player;
        return (
          <li key={id} data-testid="leader" data-accent={accentOf(player)}>
            {phase !== 'lobby' && <b>{place}</b>}
            <div>
              <span>
                <bdi>{name}</bdi> {!online && <i>{t.away}</i>}
              </span>
              {progress && phase !== 'ended' && (
                <Progress label={t.progressOf(name)} share={progress.found / progress.toFind} />
              )}
            </div>
            {progress?.outcome && phase !== 'ended' && (
              <span role="img" aria-label={t.outcomes[progress.outcome]}>
                <Icon name={progress.outcome === 'won' ? 'check' : 'close'} />
              </span>
            )}
            {phase !== 'lobby' && <b>{score}</b>}
            <ConfirmButton
              small
              label={t.remove(name)}
              question={t.reallyRemove(name)}
              confirmLabel={t.yesRemove}
              onConfirm={() => onRemove(id)}
            />
          </li>
        );
      })}
    </ol>
  );
}
