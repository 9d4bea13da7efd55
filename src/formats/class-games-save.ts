import * as v from 'valibot';
import { CLASS_MODES, type ClassGame } from '../engine/class-game';
import { roundSchema } from './round-schema';
import { count, optionalId, rowsOf, type GameSave, type SaveFormat } from './save';

export interface ClassGamesSave extends GameSave {
  /** At most one for each class and mode, the last played at the end. */
  games: ClassGame[];
  /** The most people known at first sight in one game. */
  best: number;
}

const game = v.object({
  id: v.string(),
  classId: v.string(),
  mode: v.picklist(CLASS_MODES),
  dealt: rowsOf(v.string()),
  earlier: rowsOf(v.object({ personId: v.string(), won: v.boolean() })),
  question: v.object({ mode: v.literal('hangman'), personId: v.string(), round: roundSchema }),
  finished: v.boolean(),
});

export const classGamesFormat: SaveFormat<ClassGamesSave> = {
  key: 'class-games',
  migrations: [],
  schema: v.object({ games: rowsOf(game), best: v.fallback(count, 0), playingIn: optionalId }),
};
