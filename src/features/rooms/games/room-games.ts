import { isGameId, type GameId } from './phone-games';
import type { RoomGame } from './room-game';
import { together } from './together/game';
import { who } from './who/game';
import { words } from './words/game';

/** In the order in which the host is offered them. */
export const ROOM_GAMES: Record<GameId, RoomGame> = { words, together, who };

export const GAME_IDS = Object.keys(ROOM_GAMES).filter(isGameId);

/** The game of a plan or a view. `useStartingPlan` and `RoomsScreen` let no unknown one get this far. */
export function gameOf({ game }: { game: string }): RoomGame {
  if (!isGameId(game)) throw new Error(`There is no room game called ${game}`);
  return ROOM_GAMES[game];
}
