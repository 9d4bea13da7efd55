import type { ReactElement } from 'react';
import styles from './confetti.module.css';

const COLOURS = ['cyan', 'pink', 'yellow', 'green', 'orange'];
const PIECES = 36;

/** Multiples of an irrational number scatter evenly, with no need for chance. */
const scatter = (index: number, step: number): string => ((index * step) % 1).toFixed(3);

export function Confetti(): ReactElement {
  return (
    <div className={styles.confetti} aria-hidden>
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          data-accent={COLOURS[index % COLOURS.length]}
          style={{ '--x': scatter(index, 0.618), '--lag': scatter(index, Math.SQRT2) }}
        />
      ))}
    </div>
  );
}
