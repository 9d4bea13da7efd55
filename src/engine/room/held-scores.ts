import type { RoomGame } from './games';
import type { RoomPhase } from './room';

/** The scores of Who is this? wait for its end, or they would tell how few knew someone. */
export function keepsScoresBack(game: RoomGame, phase: RoomPhase): boolean {
  return game === 'who' && phase !== 'ended';
}
