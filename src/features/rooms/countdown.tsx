import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';
import styles from './countdown.module.css';
import type { CountdownProps } from './games/room-game';

interface Props extends CountdownProps {
  /** What is coming, if there is more to say than the game's title. */
  title?: string | null;
  /** The phones tell their players to look up. */
  needsProjector?: boolean;
  children?: ReactNode;
}

/** On the projector and on every phone, before each round. */
export function Countdown({
  game,
  view,
  seconds,
  title,
  needsProjector,
  children,
}: Props): ReactElement {
  const { t } = useLingui();
  const { number, count } = view;
  useOnChange(seconds, () => view.role === 'host' && playSound('tick'));

  return (
    <div className={styles.countdown} data-accent="yellow">
      <div role="status">
        <p>
          {game.rules.isWhole ? t`Get ready` : t`Question ${{ number: number + 1 }} of ${count}`}
        </p>
        <h2>{title ?? t(game.title)}</h2>
        {view.role === 'player' && needsProjector && <p>{t`Look at the big screen…`}</p>}
      </div>
      {children}
      <b key={seconds} data-small={Boolean(children)} aria-hidden>
        {seconds}
      </b>
    </div>
  );
}
