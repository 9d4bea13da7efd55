import * as v from 'valibot';
import type { Entry } from '../engine/ranking';
import {
  amount,
  count,
  moment,
  optionalId,
  optionalText,
  validItemsOf,
  type SaveFormat,
} from './save';

interface ScoresSave {
  entries: Entry[];
  lastName: string;
  lastBoard: string | null;
}

const entry = v.object({
  id: v.string(),
  board: v.string(),
  name: v.string(),
  points: count,
  tiebreak: amount,
  outOf: v.optional(count),
  at: moment,
});

export const scoresFormat: SaveFormat<ScoresSave> = {
  key: 'scores',
  migrations: [],
  schema: v.object({
    entries: validItemsOf(entry),
    lastName: optionalText,
    lastBoard: optionalId,
  }),
};
