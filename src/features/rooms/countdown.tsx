import type { ReactElement, ReactNode } from 'react';
import type { RoomView } from '../../engine/room/room-view';
import { useWayNames } from '../../games/words/learn/way-names';
import { useOnChange } from '../../shared/play/on-change';
import { playSound } from '../../shared/sound/sound';
import { useCountdown } from './clocks';
import styles from './countdown.module.css';
import { useMessages } from './messages';

/** On the projector and on every phone, before each round. */
export function Countdown({
  view,
  children,
}: {
  view: RoomView;
  children?: ReactNode;
}): ReactElement {
  const t = useMessages().rooms;
  const nameOfWay = useWayNames();
  const seconds = useCountdown();
  const { game, countdown, number, count } = view;
  const title = countdown?.kind ? nameOfWay(countdown.kind) : t.games[game].title;
  useOnChange(seconds, () => view.role === 'host' && playSound('tick'));

  return (
    <div className={styles.countdown} data-accent="yellow">
      <div role="status">
        <p>{game === 'together' ? t.getReady : t.question(number + 1, count)}</p>
        <h2>{title}</h2>
        {view.role === 'player' && (game === 'who' || countdown?.kind === 'spell') && (
          <p>{t.eyesUp}</p>
        )}
      </div>
      {children}
      <b key={seconds} data-small={Boolean(children)} aria-hidden>
        {seconds}
      </b>
    </div>
  );
}
