import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import type { Accent } from '@/shared/ui/accent';
import { Icon } from '@/shared/ui/icon';
import styles from './game-card.module.css';

interface GameCardProps {
  to: string;
  accent: Accent;
  sign: ReactNode;
  text: { title: string; blurb: string };
  best: number;
  /** The route of a game that is waiting. */
  waitingAt: string | null;
  children?: ReactNode;
}

export function GameCard({
  to,
  accent,
  sign,
  text,
  best,
  waitingAt,
  children,
}: GameCardProps): ReactElement {
  const { t } = useLingui();
  return (
    <article className={styles.cabinet} data-accent={accent}>
      <h2>
        <Link href={to}>{text.title}</Link>
      </h2>
      <div className={styles.glass}>{sign}</div>
      <p className={styles.blurb}>{text.blurb}</p>
      <div className={styles.deck}>
        <p>
          {t`Best`} <b>{best}</b>
        </p>
        {waitingAt ? (
          <Link href={waitingAt} className={styles.press}>
            {t`Continue`}
          </Link>
        ) : (
          <span className={styles.press} aria-hidden>
            <Icon name="play" filled />
          </span>
        )}
      </div>
      {children}
    </article>
  );
}
