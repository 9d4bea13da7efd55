import * as v from 'valibot';
import { boardId } from '@/engine/ranking';
import { LEVELS } from '@/engine/settings';
import { ALL_LEVEL_IDS } from '@/engine/wake-up/level-ids';
import { scoreEntrySchema } from './ranked-api';

export const SHARED_BOARDS = [...LEVELS.map(boardId.words), ...ALL_LEVEL_IDS.map(boardId.wakeUp)];
export const PERIODS = ['today', 'week', 'all'] as const;
export type Period = (typeof PERIODS)[number];

/** The query of `GET /api/scores`. */
export const boardQuerySchema = v.object({
  board: v.picklist(SHARED_BOARDS),
  period: v.optional(v.picklist(PERIODS), 'all'),
});

/** Its reply, best first. */
export const boardSchema = v.array(scoreEntrySchema);
