export interface Point {
  x: number;
  y: number;
}

/** Clockwise. */
export type Quad = [Point, Point, Point, Point];

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const lengthOf = ({ x, y }: Point): number => Math.sqrt(x * x + y * y);
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export function moved(from: Point, way: Point, times = 1): Point {
  return { x: from.x + way.x * times, y: from.y + way.y * times };
}

export const centreOf = ([a, , c]: Quad): Point => moved(a, minus(c, a), 0.5);

export function sidesOf([a, b, c, d]: Quad): [from: Point, to: Point][] {
  return [
    [a, b],
    [b, c],
    [c, d],
    [d, a],
  ];
}

export function holds(quad: Quad, point: Point): boolean {
  return sidesOf(quad).every(([from, to]) => cross(minus(to, from), minus(point, from)) > 0);
}

/** One byte a pixel. */
export interface Grey {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Between pixels, it is a blend of the four nearest. Beyond the picture, it is that of the edge. */
export function brightnessAt({ width, height, data }: Grey, x: number, y: number): number {
  const column = Math.min(Math.max(x, 0), width - 1.001);
  const row = Math.min(Math.max(y, 0), height - 1.001);
  const across = column - Math.floor(column);
  const down = row - Math.floor(row);
  const at = Math.floor(row) * width + Math.floor(column);
  const above = (data[at] ?? 0) * (1 - across) + (data[at + 1] ?? 0) * across;
  const below = (data[at + width] ?? 0) * (1 - across) + (data[at + width + 1] ?? 0) * across;
  return above * (1 - down) + below * down;
}

/** The two sides that meet at its first corner are made so many times as long. */
export function stretched([a, b, , d]: Quad, [first, last]: readonly [number, number]): Quad {
  const second = moved(a, minus(b, a), first);
  return [a, second, moved(second, minus(d, a), last), moved(a, minus(d, a), last)];
}
