import * as v from 'valibot';
import { pickOfFour, type PickRound } from '../../rounds/pick';
import { textOrNull } from '../../schemas';
import { POINTS_FOR_RIGHT, race, type Race } from '../race';
import { HOST, type RoomRules, type RoundGame } from '../round';

/** What the four buttons are called. The names that they stand for never leave the host's device. */
export const SHAPES = ['triangle', 'circle', 'square', 'star'] as const;
export type Shape = (typeof SHAPES)[number];

export interface WhoRoundSetup {
  game: 'who';
  answer: Shape;
}

export interface WhoDetail {
  game: 'who';
  picked: string | null;
}

/** Who is this? To the server it is a pick of four shapes. */
const whoRound: RoundGame<WhoRoundSetup, Race<WhoRoundSetup, PickRound>, WhoDetail> = {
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

export const whoRules: RoomRules<WhoRoundSetup, WhoDetail> = {
  ...whoRound,
  // A score would tell how few knew someone.
  hidesScores: true,
  setupSchema: v.object({ game: v.literal('who'), answer: v.picklist(SHAPES) }),
  detailSchema: v.object({ game: v.literal('who'), picked: textOrNull }),
};
