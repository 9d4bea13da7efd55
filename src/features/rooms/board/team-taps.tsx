import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { HostView } from '@/engine/room/room-view';
import { useGameKeys } from '@/shared/play/game-keys';
import { playSound } from '@/shared/sound/sound';
import { Icon } from '@/shared/ui/icon';
import { gameOf } from '../games/room-games';
import { TEAM_ACCENTS } from '../teams';
import { isLesson } from './board-games';
import type { BoardGame } from './board-save';
import { actOnBoard } from './board-store';
import styles from './team-taps.module.css';

interface TeamTapsProps {
  game: BoardGame;
  view: HostView;
  /** The numbers of the teams that she has tapped. */
  answered: number[];
}

/** The scoreboard. After the reveal a tap, or a team's number, gives its points or takes them back. */
export function TeamTaps({ game, view, answered }: TeamTapsProps): ReactElement {
  const { t } = useLingui();
  const isOpen = game.log.step === 'revealed';
  const hasScores = !gameOf(view).rules.hidesScores && !isLesson(game.plan);
  const title = isOpen ? t`Which teams had it?` : t`Teams`;
  const teams = [...view.players].sort((a, b) => a.id - b.id);

  function tap(id: number): void {
    if (!isOpen || !game.log.players.includes(id)) return;
    const had = !answered.includes(id);
    actOnBoard({ type: 'had-it', id, had });
    if (had) playSound('tap', id);
  }
  useGameKeys(({ code }) => tap(Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1])));

  return (
    // Not a fieldset: WebKit leaves a legend out of the height that it shares among flex items.
    <div className={styles.teams} role="group" aria-label={title}>
      <p aria-hidden>{title}</p>
      {teams.map(({ id, name, score }) => (
        <button
          key={id}
          type="button"
          data-once
          data-accent={TEAM_ACCENTS[id - 1]}
          aria-pressed={answered.includes(id)}
          aria-disabled={!isOpen}
          aria-keyshortcuts={String(id)}
          onClick={() => tap(id)}
        >
          {isOpen && <Icon name={answered.includes(id) ? 'check' : 'plus'} />}
          <bdi>{name}</bdi> {hasScores && <b>{score}</b>}
        </button>
      ))}
    </div>
  );
}
