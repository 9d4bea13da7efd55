import * as v from 'valibot';
import type { RankedGame } from '../ranked/ranked-game';
import { boardId } from '../ranking';
import { amount, count } from '../schemas';
import { ALL_LEVEL_IDS } from './level-ids';

const choiceSchema = v.object({ game: v.literal('wake-up'), levelId: v.picklist(ALL_LEVEL_IDS) });
export type WakeUpChoice = v.InferOutput<typeof choiceSchema>;

/** The time is play time since Start. In the second term, `seat` names the tool too: see `asTap`. */
export type Tap = [seat: number, atMs: number];
export const tapsSchema = v.array(v.strictTuple([count, amount]));

export const rankedWakeUp: RankedGame<WakeUpChoice, Tap[]> = {
  choiceSchema,
  logSchema: tapsSchema,
  boards: ALL_LEVEL_IDS.map(boardId.wakeUp),
  boardOf: ({ levelId }) => boardId.wakeUp(levelId),
};
