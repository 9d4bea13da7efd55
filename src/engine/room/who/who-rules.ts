import * as v from 'valibot';
import { pickOfFour, type PickRound } from '../../rounds/pick';
import { textOrNull } from '../../schemas';
import { POINTS_FOR_RIGHT, race, type Race } from '../race';
import { HOST, type RoomRules } from '../round';

/** What the four buttons are called. The names that they stand for never leave the host's device. */
export const SHAPES = ['triangle', 'circle', 'square', 'star'] as const;
export type Shape = (typeof SHAPES)[number];

const setupSchema = v.object({ game: v.literal('who'), answer: v.picklist(SHAPES) });
const detailSchema = v.object({ game: v.literal('who'), picked: textOrNull });

export type WhoRoundSetup = v.InferOutput<typeof setupSchema>;
export type WhoDetail = v.InferOutput<typeof detailSchema>;

/** Who is this? To the server it is a pick of four shapes. */
export const whoRules: RoomRules<WhoRoundSetup, WhoDetail, Race<WhoRoundSetup, PickRound>> = {
  setupSchema,
  detailSchema,
  // A score would tell how few knew someone.
  hidesScores: true,

  ...race<WhoRoundSetup, PickRound>({
    start: ({ answer }) => ({ answer, options: [...SHAPES], picked: null }),
    play: (round, move) => (move.type === 'answer' ? pickOfFour.reduce(round, move) : round),
    mark({ picked, answer }, over) {
      const solved = Number(over && picked === answer);
      const score = solved * POINTS_FOR_RIGHT;
      return { score, solved, done: picked !== null, progress: null, words: [] };
    },
  }),

  view: ({ setup, runners, over }, id = HOST) => ({
    hint: null,
    answer: over ? setup.answer : null,
    board: null,
    round: { game: 'who', picked: runners[id]?.own.picked ?? null },
  }),
};
