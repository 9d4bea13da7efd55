import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { RoomView } from '@/engine/room/room-view';
import { useOnChange } from '@/shared/play/on-change';
import { useWayNames } from '@/shared/questions/way-names';
import { playSound } from '@/shared/sound/sound';
import { useCountdown } from './clocks';
import styles from './countdown.module.css';
import { GAME_TEXTS } from './game-texts';

/** On the projector and on every phone, before each round. */
export function Countdown({
  view,
  children,
}: {
  view: RoomView;
  children?: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  const nameOfWay = useWayNames();
  const seconds = useCountdown();
  const { game, countdown, number, count } = view;
  const title = countdown?.kind ? nameOfWay(countdown.kind) : t(GAME_TEXTS[game].title);
  useOnChange(seconds, () => view.role === 'host' && playSound('tick'));

  return (
    <div className={styles.countdown} data-accent="yellow">
      <div role="status">
        <p>
          {game === 'together' ? t`Get ready` : t`Question ${{ number: number + 1 }} of ${count}`}
        </p>
        <h2>{title}</h2>
        {view.role === 'player' && (game === 'who' || countdown?.kind === 'spell') && (
          <p>{t`Look at the big screen…`}</p>
        )}
      </div>
      {children}
      <b key={seconds} data-small={Boolean(children)} aria-hidden>
        {seconds}
      </b>
    </div>
  );
}
