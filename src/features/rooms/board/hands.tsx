import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import type { BoardView } from '@/engine/room/board/board';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';
import { PlayerAvatar } from '../player-avatar';
import { AnswerDialog } from './answer-dialog';
import styles from './hands.module.css';
import type { BoardSeat, SetAway } from './seats';

const MOST_ACROSS = 15;
/** With more missing than this, she looks at the desks. */
const MOST_LISTED = 5;
const LOOKS = { handUp: 0, waiting: 1 };

interface HandsProps {
  seats: BoardSeat[];
  board: BoardView;
  setAway: SetAway;
}

/** The class along the foot of the stage. A hand goes up for any answer, right or wrong. */
export function Hands({ seats, board, setAway }: HandsProps): ReactElement {
  const { t } = useLingui();
  const [openedId, open] = useState<number | null>(null);
  const opened = seats.find(({ id }) => id === openedId);
  const { answered, choices } = board;
  const down = Math.max(1, Math.ceil(seats.length / MOST_ACROSS));
  const stateOf = ({ id, isAway }: BoardSeat): 'away' | 'answered' | 'missing' =>
    isAway ? 'away' : answered.includes(id) ? 'answered' : 'missing';
  const labelOf = (seat: BoardSeat, { name } = seat): string =>
    ({
      away: t`${name}: away`,
      answered: t`${name}: answered`,
      missing: t`${name}: no answer yet`,
    })[stateOf(seat)];
  useOnChange(answered.length, (count) => playSound('tap', count % 8));

  return (
    <>
      <div
        className={styles.hands}
        style={{ '--across': Math.ceil(seats.length / down), '--down': down }}
        role="group"
        aria-label={t`Players`}
      >
        {seats.map((seat) => (
          <button
            key={seat.id}
            type="button"
            data-state={stateOf(seat)}
            aria-label={labelOf(seat)}
            aria-haspopup="dialog"
            onClick={() => open(seat.id)}
          >
            <span>
              <PlayerAvatar
                player={{ id: seat.id, avatar: '' }}
                look={stateOf(seat) === 'answered' ? LOOKS.handUp : LOOKS.waiting}
              />
            </span>
            <bdi>{seat.person ? seat.name : seat.id}</bdi>
            {seat.person && <small>{seat.id}</small>}
          </button>
        ))}
      </div>
      {opened && (
        <AnswerDialog {...{ choices, setAway }} seat={opened} onClose={() => open(null)} />
      )}
    </>
  );
}

/** How many have yet to be read, and the last few by name. */
export function StillMissing({ seats }: { seats: BoardSeat[] }): ReactElement {
  const { t } = useLingui();
  const { length } = seats;
  return (
    <div className={styles.missing} data-accent={length > 0 ? 'yellow' : 'green'}>
      {/* A screen reader would otherwise count down through the whole class. */}
      <p role="status">{length === 0 && t`All hands are up!`}</p>
      {length > 0 && <p>{t`Still missing: ${{ pupils: length }}`}</p>}
      {length > 0 && length <= MOST_LISTED && (
        <ul>
          {seats.map(({ id, name }) => (
            <li key={id}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
