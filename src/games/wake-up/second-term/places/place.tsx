import type { ReactElement, ReactNode } from 'react';
import { CYAN, GREEN, ORANGE, PINK, RIM, VIOLET, YELLOW } from '@/shared/avatars/palette';
import { Stroke } from '@/shared/avatars/shapes';

/** Where a lesson is held. Its colours are washes, so that each theme shows through. */
export interface Place {
  paint: string;
  /** CSS backgrounds. */
  floor: string;
  /**
   * From -400 to 400 across, and 120 high. A phone shows from -165 to 165, and the teacher stands
   * in front of 70 to 165.
   */
  wall: ReactElement;
  /** It slides by behind the wall, and joins up with itself from 0 to 800. */
  passing?: ReactElement;
  /** Drawn at the right of each desk. */
  onDesks: ReactElement;
}

export const STEEL = '#b9c2dd';
export const COAL = '#3a3263';
export const SKY = '#a8e2ff';
const BRIGHTS = [PINK, YELLOW, CYAN, GREEN, ORANGE, VIOLET];

export function boxPath(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** One path made of a shape at each step from one place to another. */
export function repeatedPath(
  from: number,
  to: number,
  step: number,
  shape: (x: number, index: number) => string,
): string {
  const count = Math.floor((to - from) / step) + 1;
  return Array.from({ length: count }, (_, index) => shape(from + index * step, index)).join('');
}

/** Like `along`, with the shapes in each bright colour by turns. */
export function ColourfulRow(props: {
  from: number;
  to: number;
  step: number;
  shape: (x: number, index: number) => string;
}): ReactElement[] {
  const { from, to, step, shape } = props;
  return BRIGHTS.map((fill, turn) => (
    <path
      key={fill}
      fill={fill}
      strokeWidth={1.2}
      d={repeatedPath(from, to, step, (x, index) =>
        index % BRIGHTS.length === turn ? shape(x, index) : '',
      )}
    />
  ));
}

export function Positioned(props: {
  x: number;
  y?: number;
  scale?: number;
  children: ReactNode;
}): ReactElement {
  const { x, y = 0, scale = 1, children } = props;
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

/** Holds one of the first term's props, which fill whatever they are put in. */
export function FirstTermProp({ x, children }: { x: number; children: ReactNode }): ReactElement {
  return (
    <svg x={x} y={10} width={92} height={110}>
      {children}
    </svg>
  );
}

export function Bunting(): ReactElement {
  const sag = [2, 7, 9, 7];
  return (
    <>
      <Stroke
        d={repeatedPath(-400, 320, 80, (x) => `M${x} 2q40 14 80 0`)}
        colour={RIM}
        width={1.2}
      />
      <ColourfulRow
        from={-400}
        to={400}
        step={20}
        shape={(x, at) => `M${x - 6} ${sag[at % 4]}h12l-6 13Z`}
      />
    </>
  );
}

export const planks = (wash: string): string =>
  `repeating-linear-gradient(transparent 0 calc(12.5% - 2px), ${wash} 0 12.5%), linear-gradient(${wash}, ${wash})`;

export const tiles = (wash: string): string =>
  `repeating-conic-gradient(${wash} 0 25%, transparent 0 50%) 50% 0 / 4rem 4rem`;
