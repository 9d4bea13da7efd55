import { CELLS } from '../markers';
import {
  brightnessAt,
  cross,
  lengthOf,
  minus,
  moved,
  sidesOf,
  type Grey,
  type Point,
  type Quad,
} from './geometry';

/** Where along a side its edge is looked for. Blur rounds the corners, so those are left out. */
const PLACES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
/** So many must be in line. Fingers may hide the rest. */
const IN_LINE = 4;
/** The search goes this many steps to each side of the guess. */
const STEPS = 4;
/** The least rise in brightness, over two steps, that is taken for an edge. */
const FAINTEST = 8;

interface Line {
  from: Point;
  way: Point;
}

/**
 * Moves each side of a guess onto the edge from black to white that is within `reach` cells of it,
 * to a fraction of a pixel. Null where a side has none.
 */
export function fitEdges(grey: Grey, guess: Quad, reach: number): Quad | null {
  const lines: Line[] = [];
  for (const [from, to] of sidesOf(guess)) {
    const line = fitSide(grey, from, minus(to, from), reach);
    if (!line) return null;
    lines.push(line);
  }
  const [a, b, c, d] = lines as [Line, Line, Line, Line];
  return [meeting(d, a), meeting(a, b), meeting(b, c), meeting(c, d)];
}

function meeting(one: Line, other: Line): Point {
  const along = cross(minus(other.from, one.from), other.way) / cross(one.way, other.way);
  return moved(one.from, one.way, along);
}

function fitSide(grey: Grey, from: Point, way: Point, reach: number): Line | null {
  const share = Math.max(reach / CELLS / STEPS, 0.5 / lengthOf(way));
  const step = { x: way.y * share, y: -way.x * share };
  // In these points, x is the place along the side and y the steps outwards.
  const edge: Point[] = [];
  for (const x of PLACES) {
    const y = stepsToEdge(grey, moved(from, way, x), step);
    if (y !== null) edge.push({ x, y });
  }
  const straight = mostInLine(edge, 0.2 / CELLS / share);
  if (straight.length < IN_LINE) return null;

  const mean = (of: (point: Point) => number): number =>
    straight.reduce((sum, point) => sum + of(point), 0) / straight.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const slope = mean(({ x, y }) => (x - middle.x) * y) / mean(({ x }) => (x - middle.x) ** 2);
  return { from: moved(moved(from, way, middle.x), step, middle.y), way: moved(way, step, slope) };
}

/** To where the picture brightens by the most times. Paper before a window brightens by more, but from less dark. */
function stepsToEdge(grey: Grey, { x, y }: Point, step: Point): number | null {
  const profile: number[] = [];
  for (let at = -STEPS - 2; at <= STEPS + 2; at++)
    profile.push(brightnessAt(grey, x + step.x * at, y + step.y * at));
  const riseAt = (at: number): number =>
    (profile[at + STEPS + 3] ?? 0) - (profile[at + STEPS + 1] ?? 0);

  let best: number | null = null;
  let steepest = 0;
  for (let at = -STEPS; at <= STEPS; at++) {
    const [before, peak, after] = [riseAt(at - 1), riseAt(at), riseAt(at + 1)];
    const steepness = peak / ((profile[at + STEPS] ?? 0) + FAINTEST);
    if (peak < FAINTEST || peak <= before || peak < after || steepness < steepest) continue;
    steepest = steepness;
    best = at + (after - before) / (2 * (2 * peak - before - after));
  }
  return best;
}

/** Tries the line through each two that are well apart. */
function mostInLine(points: Point[], tolerance: number): Point[] {
  let most: Point[] = [];
  for (const [at, first] of points.entries())
    for (const last of points.slice(at + IN_LINE - 1).reverse()) {
      const slope = (last.y - first.y) / (last.x - first.x);
      const near = points.filter(
        ({ x, y }) => Math.abs(first.y + slope * (x - first.x) - y) < tolerance,
      );
      if (near.length > most.length) most = near;
      if (most.length === points.length) return most;
    }
  return most;
}
