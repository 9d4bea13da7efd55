import type { ReactElement, ReactNode } from 'react';
import styles from './marquee.module.css';

interface MarqueeProps {
  sign: ReactNode;
  title: string;
  tagline: string;
  children?: ReactNode;
}

/** The lit sign over a game's start screen. The page's own heading already names the game. */
export function Marquee({ sign, title, tagline, children }: MarqueeProps): ReactElement {
  return (
    <div className={styles.marquee}>
      <div className={styles.sign}>{sign}</div>
      <div className={styles.text}>
        <div className={styles.title} aria-hidden>
          {title}
        </div>
        <p>{tagline}</p>
        {children}
      </div>
    </div>
  );
}
