import type { Choice, Seen } from '../agreement';
import { darkPartsOf } from './dark-parts';
import { decode } from './decode';
import { fitEdges } from './edges';
import { centreOf, holds, minus, moved, stretched, type Grey, type Quad } from './geometry';
import { guessSquares } from './outlines';

export interface Sighting extends Seen {
  corners: Quad;
}

/** Frames take turns with these, in pixels. No one radius suits a far card and a dim one before a window. */
const RADII = [7, 3, 12, 4];

/** And with these second guesses, for a card that is seen askew or has fingers on its corners. */
const STRETCHES = [
  [1.25, 1.25],
  [1, 0.75],
  [0.75, 1],
  [1.3, 1],
  [1, 1.3],
] as const;

/** A card that leans further, in quarter turns, is between two answers. */
const MOST_LEAN = 1 / 3;

/** Clockwise, in quarter turns, from the first side being on top. It is the mean of both axes. */
function turnOf([a, b, c, d]: Quad): number {
  const across = moved(minus(b, a), minus(c, d));
  const down = moved(minus(d, a), minus(c, b));
  return Math.atan2(across.y - down.x, across.x + down.y) / (Math.PI / 2);
}

function sightingAt(grey: Grey, guess: Quad): Sighting | null {
  const rough = fitEdges(grey, guess, 1.2);
  const corners = rough && fitEdges(grey, rough, 0.6);
  const marker = corners && decode(grey, corners);
  if (!marker) return null;
  const turn = turnOf(corners);
  const isUpright = Math.abs(turn - Math.round(turn)) <= MOST_LEAN;
  const choice = ((marker.top - Math.round(turn) + 4) % 4) as Choice;
  return { card: marker.card, choice: isUpright ? choice : null, corners };
}

/** Finds the answer cards in each frame of one camera. */
export function cardFinder(): (grey: Grey) => Sighting[] {
  let frames = 0;
  let found: Sighting[] = [];
  const isFound = (quad: Quad): boolean =>
    found.some(({ corners }) => holds(corners, centreOf(quad)));

  return (grey) => {
    const squares = guessSquares(darkPartsOf(grey, RADII[frames % RADII.length] ?? 0));
    const stretch = STRETCHES[frames++ % STRETCHES.length] ?? [1, 1];
    // A card that was hard to find is most likely where it just was. It is still read afresh.
    const guesses = [
      ...found.map(({ corners }) => corners),
      ...squares,
      ...squares.map((square) => stretched(square, stretch)),
    ];
    found = [];
    for (const guess of guesses) {
      const sighting = isFound(guess) ? null : sightingAt(grey, guess);
      if (sighting && !isFound(sighting.corners)) found.push(sighting);
    }
    return found;
  };
}
