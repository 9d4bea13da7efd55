import type { ReactElement } from 'react';
import styles from './tube.module.css';

export type Hue = 'cyan' | 'pink' | 'yellow' | 'green' | 'violet' | 'orange' | 'red' | 'text';

interface TubeProps {
  d: string;
  /** Without one the tube takes its parent's stroke, which may be a gradient. */
  hue?: Hue;
  width?: number;
  /** Hides whatever is behind the shape. */
  solid?: boolean;
}

/** Stacked strokes stand in for a blur, which is slow to animate on school hardware. */
export function Tube({ d, hue, width = 4, solid = false }: TubeProps): ReactElement {
  const paint = hue && `var(--${hue})`;
  const shape = { d, pathLength: 1 };
  return (
    <g className={styles.tube} stroke={paint}>
      {solid && <path d={d} className={styles.solidFill} />}
      {solid && paint && <path d={d} className={styles.tint} fill={paint} />}
      <path {...shape} className={styles.haze} strokeWidth={width * 4} />
      <path {...shape} className={styles.haze} strokeWidth={width * 2.9} />
      <path {...shape} className={styles.halo} strokeWidth={width * 1.9} />
      <path {...shape} strokeWidth={width} />
      <path {...shape} className={styles.core} strokeWidth={width * 0.3} />
    </g>
  );
}
