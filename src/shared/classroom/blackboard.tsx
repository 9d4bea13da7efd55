import type { ReactElement, ReactNode } from 'react';
import styles from './blackboard.module.css';
import { DOODLES, STROKE_COUNT } from './doodles';

/** `progress` runs from 0, a clean board, to 1, a full one. Children are written over the top. */
export function Blackboard(props: { progress: number; children?: ReactNode }): ReactElement {
  const written = Math.ceil(props.progress * STROKE_COUNT);
  const hasMessage = Boolean(props.children);

  return (
    <div className={styles.board}>
      <div aria-hidden className={styles.slate} data-faded={hasMessage}>
        <div className={styles.doodles}>
          {DOODLES.map(({ name, colour, strokes }) => (
            <svg key={name} viewBox="0 0 60 40" stroke={colour}>
              {strokes.map(({ d, order }) => order < written && <path key={order} d={d} />)}
            </svg>
          ))}
        </div>
      </div>
      {hasMessage && <div className={styles.message}>{props.children}</div>}
      <div className={styles.ledge} />
    </div>
  );
}
