import type { Choice, Seen } from '../agreement';
import { decode } from './decode';
import { fitEdges } from './edges';
import { centreOf, holds, minus, moved, type Grey, type Quad } from './geometry';
import { guessSquares } from './outlines';

export interface Sighting extends Seen {
  corners: Quad;
}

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

/** Every answer card in one frame. */
export function findCards(grey: Grey): Sighting[] {
  const found: Sighting[] = [];
  const isFound = (quad: Quad): boolean =>
    found.some(({ corners }) => holds(corners, centreOf(quad)));
  for (const guess of guessSquares(grey)) {
    const sighting = isFound(guess) ? null : sightingAt(grey, guess);
    if (sighting && !isFound(sighting.corners)) found.push(sighting);
  }
  return found;
}
