import aruco from 'js-aruco2/src/cv.js';
import { cross, lengthOf, minus, moved, type Grey, type Point, type Quad } from './geometry';

const { CV } = aruco;

/** In pixels. A smaller marker has under one and a half to a cell. */
const SHORTEST_SIDE = 10;
/** The sine of the sharpest angle that a square's corner makes when it is seen askew. */
const SQUARE_ENOUGH = 0.85;

/**
 * A guess at a square for each corner of something dark. A thumb joins a marker's outline to the
 * hand's, so that it has many sides, but one whole side and a corner are enough to guess from.
 */
export function guessSquares(dark: Grey): Quad[] {
  const { width, height } = dark;
  return CV.findContours(dark, new Int32Array((width + 2) * (height + 2)))
    .filter((contour) => contour.length >= SHORTEST_SIDE * 3)
    .map((contour) => CV.approxPolyDP(contour, Math.min(contour.length / 40, 3)))
    .flatMap((polygon) =>
      polygon.flatMap((corner, at) =>
        squareAt(
          corner,
          polygon.at(at - 1) ?? corner,
          polygon[(at + 1) % polygon.length] ?? corner,
        ),
      ),
    );
}

/** An outline runs anticlockwise round what is dark. */
function squareAt(corner: Point, previous: Point, next: Point): Quad[] {
  const [back, on] = [minus(previous, corner), minus(next, corner)];
  const side = Math.max(lengthOf(back), lengthOf(on));
  const sine = cross(back, on) / lengthOf(back) / lengthOf(on);
  if (side < SHORTEST_SIDE || !(sine > SQUARE_ENOUGH)) return [];

  // A side that is much the shorter has been cut off, and is taken to be like the other.
  const isWhole = (way: Point): boolean => lengthOf(way) > side * 0.7;
  const first = isWhole(back) ? back : { x: on.y, y: -on.x };
  const second = isWhole(on) ? on : { x: -back.y, y: back.x };
  return [
    [corner, moved(corner, first), moved(moved(corner, first), second), moved(corner, second)],
  ];
}
