import type * as v from 'valibot';
import type { Seed } from '../random';
import { rankedWakeUp } from '../wake-up/ranked';
import { rankedWords } from '../words/ranked';
import type { RankedGame } from './ranked-game';

/** By the `game` of a ticket. */
export const RANKED_GAMES = {
  words: rankedWords,
  'wake-up': rankedWakeUp,
};

export type RankedChoice = v.InferOutput<
  (typeof RANKED_GAMES)[keyof typeof RANKED_GAMES]['choiceSchema']
>;
/** The server's permission to play one game for the shared board. */
export type Ticket = RankedChoice & { id: string; seed: Seed };

export function boardOf(choice: RankedChoice): string {
  const game: RankedGame<RankedChoice, unknown> = RANKED_GAMES[choice.game];
  return game.boardOf(choice);
}
