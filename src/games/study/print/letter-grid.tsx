import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Point } from '@/engine/word-search/search-grid';
import type { PlacedWord } from '@/engine/word-search/word-search';
import styles from './sheets.module.css';

/** A square's side. At 1, browsers would round the size of the letters. */
const SIDE = 20;
const RING = SIDE * 0.8;

interface LetterGridProps {
  grid: string[][];
  ringed: PlacedWord[];
  direction: 'ltr' | 'rtl';
}

export function LetterGrid({ grid, ringed, direction }: LetterGridProps): ReactElement {
  const { t } = useLingui();
  const size = grid.length;
  const centre = ([x, y]: Point): Point => [
    (direction === 'rtl' ? size - x : x + 1) * SIDE,
    (y + 1) * SIDE,
  ];
  const outer = (size + 1) * SIDE;

  function ring({ word, squares }: PlacedWord): ReactElement {
    const [[x, y] = [0, 0], ...rest] = squares.map(centre);
    const [endX, endY] = rest.at(-1) ?? [x, y];
    const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    return (
      <rect
        key={word}
        x={-RING / 2}
        y={-RING / 2}
        width={Math.hypot(endX - x, endY - y) + RING}
        height={RING}
        rx={RING / 2}
        transform={`translate(${x} ${y}) rotate(${degrees})`}
      />
    );
  }

  return (
    <svg
      className={styles.grid}
      viewBox={`0 0 ${outer} ${outer}`}
      role="img"
      aria-label={t`A grid of letters, ${size} by ${size}`}
    >
      <rect x={3} y={3} width={outer - 6} height={outer - 6} rx={6} />
      {ringed.map(ring)}
      {grid.flatMap((row, down) =>
        row.map((letter, across) => {
          const [x, y] = centre([across, down]);
          return (
            <text key={`${across} ${down}`} x={x} y={y} dy="0.36em">
              {letter}
            </text>
          );
        }),
      )}
    </svg>
  );
}
