import type { ClassGame } from '../engine/class-game';
import type { ClassMode } from '../engine/settings';
import { classGamesFormat, type ClassGamesSave } from '../formats/class-games-save';
import { createGameStore } from './game-store';

export const classGames = createGameStore(classGamesFormat);

export function gameOf(
  { games }: ClassGamesSave,
  classId: string,
  mode: ClassMode,
): ClassGame | null {
  return games.find((game) => game.classId === classId && game.mode === mode) ?? null;
}
