import aruco from 'js-aruco2/src/cv.js';
import { CELLS, MAX_CARDS, mirrored, PATTERN, patternOf, turnsOf } from '../markers';
import { brightnessAt, type Grey, type Quad } from './geometry';

/** The least correlation of the cells with a marker. Each wrong cell costs about 0.08. */
const LEAST_LIKENESS = 0.85;
/** How much less alike any other marker must be, turned or mirrored. */
const LEAST_LEAD = 0.2;
/** Of the 24 cells of the border, fingers may cover this many. */
const MOST_COVERED = 4;
/** Blur spills each cell into its neighbours. This much of theirs is taken off again. */
const SPILL = 0.1;

const meanOf = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** With a mean of 0 and a length of 1, so that the light on a card makes no difference. */
function normalised(values: number[]): Float32Array {
  const mean = meanOf(values);
  const length = Math.hypot(...values.map((value) => value - mean));
  return Float32Array.from(values, (value) => (value - mean) / length);
}

/** Every way that a marker can look. A mirror image, as through the paper, is no card's. */
const LOOKS = Array.from({ length: MAX_CARDS }, (_, at) => at + 1).flatMap((card) => [
  ...turnsOf(patternOf(card)).map((cells, top) => ({ card, top, cells: normalised(cells) })),
  ...turnsOf(mirrored(patternOf(card))).map((cells, top) => ({
    card: null,
    top,
    cells: normalised(cells),
  })),
]);

const EVERY_CELL = Array.from({ length: CELLS ** 2 }, (_, at) => at);
const INNER = EVERY_CELL.filter((at) =>
  [at % CELLS, Math.floor(at / CELLS)].every((place) => place >= 1 && place <= PATTERN),
);
const BORDER = EVERY_CELL.filter((at) => !INNER.includes(at));

function cellsIn(grey: Grey, quad: Quad): number[] {
  const [a, b, c, d, e, f, g, h] = aruco.CV.getPerspectiveTransform(quad, CELLS);
  function sample(x: number, y: number): number {
    const depth = g * x + h * y + 1;
    return brightnessAt(grey, (a * x + b * y + c) / depth, (d * x + e * y + f) / depth);
  }
  return EVERY_CELL.map((at) => {
    const [x, y] = [(at % CELLS) + 0.5, Math.floor(at / CELLS) + 0.5];
    return (
      (sample(x - 0.15, y) + sample(x + 0.15, y) + sample(x, y - 0.15) + sample(x, y + 0.15)) / 4
    );
  });
}

/** Which card it is, and which of its letters is on the side from the first corner to the second. */
export function decode(grey: Grey, quad: Quad): { card: number; top: number } | null {
  const cells = cellsIn(grey, quad);
  const cell = (at: number): number => cells[at] ?? 0;
  const middling = meanOf(INNER.map(cell));
  if (BORDER.filter((at) => cell(at) >= middling).length > MOST_COVERED) return null;

  const around = (at: number): number =>
    cell(at - 1) + cell(at + 1) + cell(at - CELLS) + cell(at + CELLS);
  const seen = normalised(INNER.map((at) => cell(at) - SPILL * around(at)));
  const likenesses = LOOKS.map((look) => {
    let sum = 0;
    for (let at = 0; at < seen.length; at++) sum += (seen[at] ?? 0) * (look.cells[at] ?? 0);
    return sum;
  });
  const best = Math.max(...likenesses);
  const { card, top = 0 } = LOOKS[likenesses.indexOf(best)] ?? {};
  const isClear = likenesses.filter((likeness) => likeness > best - LEAST_LEAD).length === 1;
  return card && best >= LEAST_LIKENESS && isClear ? { card, top } : null;
}
