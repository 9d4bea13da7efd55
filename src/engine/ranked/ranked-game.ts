import type * as v from 'valibot';
import type { WordLanguage } from '../languages';
import type { Seed } from '../random';
import type { Score } from '../ranking';
import type { WordEntry } from '../rounds/hints';
import type { Category, Level } from '../settings';

/** What browser and server both know of a game that has shared boards. */
export interface RankedGame<Choice, Log> {
  /** What a ticket is for. */
  choiceSchema: v.GenericSchema<Choice>;
  logSchema: v.GenericSchema<Log>;
  boards: string[];
  boardOf(choice: Choice): string;
}

export interface WordLists {
  wordList: (list: {
    language: WordLanguage;
    category: Category;
    level: Level;
  }) => readonly WordEntry[];
}

export type Replayed = Pick<Score, 'points' | 'tiebreak'> & { playMs: number };
export type ReplayFault = 'bad-log' | 'too-fast' | 'no-score';

/** How the server checks a game. These are methods so that one type can stand for every game. */
export interface GameCheck<Choice> {
  /** Why no ticket can be given for a choice, if none can. */
  refusalOf?(choice: Choice, lists: WordLists): 'bad-request' | 'no-words' | null;
  replay(ticket: Choice & { seed: Seed }, log: unknown, lists: WordLists): Replayed | ReplayFault;
}

export function inOrder(times: readonly number[]): boolean {
  return times.every((at, index) => at >= (times[index - 1] ?? 0));
}
