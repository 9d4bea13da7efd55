import { useLingui } from '@lingui/react/macro';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Accent } from '@/shared/ui/accent';
import styles from './game-card.module.css';

interface GameCardProps {
  /** The game's start screen. */
  to: string;
  accent: Accent;
  sign: ReactNode;
  title: string;
  blurb: string;
  best: number;
  /** The route of a game that is waiting. */
  waitingAt: string | null;
  /** Where Play goes, if it can pass the start screen by. */
  playAt?: string;
  onPlay?: () => void;
  children?: ReactNode;
}

export function GameCard(props: GameCardProps): ReactElement {
  const { t } = useLingui();
  const { to, accent, sign, title, blurb, best, waitingAt, playAt = to, onPlay, children } = props;
  const titleId = useId();
  return (
    <article className={styles.cabinet} data-accent={accent}>
      <h2 id={titleId}>
        <Link href={to}>{title}</Link>
      </h2>
      <div className={styles.glass}>{sign}</div>
      <p className={styles.blurb}>{blurb}</p>
      <div className={styles.deck}>
        <p>
          {t`Best`} <b>{best}</b>
        </p>
        <Link href={waitingAt ?? playAt} aria-describedby={titleId} onClick={onPlay}>
          {waitingAt ? t`Continue` : t`Play`}
        </Link>
      </div>
      {children}
    </article>
  );
}
