import type * as v from 'valibot';
import type { RoomRules } from './round';
import { togetherRules } from './together/together-rules';
import { whoRules } from './who/who-rules';
import { wordRules } from './words/word-rules';

/** The kinds of round that a server can run, by the name that a round has in its `game`. */
export const ROOM_RULES = {
  words: wordRules,
  together: togetherRules,
  who: whoRules,
};

type Row = (typeof ROOM_RULES)[keyof typeof ROOM_RULES];
export type RoomRoundSetup = v.InferOutput<Row['setupSchema']>;
export type RoundDetail = v.InferOutput<Row['detailSchema']>;

/** A room's rounds are all of one kind, so its rules only ever get their own setups and states. */
export function rulesOf(setup: {
  rounds: RoomRoundSetup[];
}): RoomRules<RoomRoundSetup, RoundDetail> {
  const [first] = setup.rounds;
  if (!first) throw new Error('A room has no rounds');
  return ROOM_RULES[first.game];
}
