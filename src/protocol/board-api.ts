import * as v from 'valibot';
import { RANKED_GAMES } from '@/engine/ranked/ticket';
import { scoreEntrySchema } from './ranked-api';

export const SHARED_BOARDS = Object.values(RANKED_GAMES).flatMap(({ boards }) => boards);
export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The query of `GET /api/scores`. */
export const boardQuerySchema = v.object({
  board: v.picklist(SHARED_BOARDS),
  period: v.optional(v.picklist(PERIODS), 'all'),
});

/** Its reply, best first. */
export const boardSchema = v.array(scoreEntrySchema);
