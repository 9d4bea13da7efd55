import type { Outcome } from '../game';
import type { Language } from '../languages';
import { hangman, type Round, type RoundView } from '../rounds/hangman';
import type { WordEntry } from '../rounds/hints';
import { startRound, WORD_TIME_MS } from '../rounds/turn';

/** How far a player is with the word, in numbers alone. */
export interface Progress {
  found: number;
  toFind: number;
  missesLeft: number;
  outcome: Outcome | null;
}

/** All that the room needs to know of one player's round. */
export interface Mark {
  points: number;
  progress: Progress;
}

/** What a player does with one word. The room sees to turns, scores and time. */
interface RoundKind<State, Input, Board> {
  timeMs: number;
  start: (entry: WordEntry, language: Language) => State;
  /** The same state if it is not allowed, or has been done already: a move may be sent twice. */
  play: (state: State, input: Input, at: number) => State;
  /** The state when `at` has passed with no move. At `timeMs` it is over. */
  wait: (state: State, at: number) => State;
  mark: (state: State) => Mark;
  board: (state: State) => Board;
}

export const hangmanRound: RoundKind<Round, { letter: string }, RoundView> = {
  timeMs: WORD_TIME_MS,
  start: ({ word }, language) => startRound({ word, language, timed: true }),
  play: (round, { letter }, at) => hangman.reduce(round, { type: 'guess', letter, at }),
  wait: (round, at) => hangman.reduce(round, { type: 'tick', at }),
  mark(round) {
    const { words, missesLeft, outcome, points } = hangman.view(round);
    const slots = words.flat().filter(({ state }) => state !== 'given');
    const found = slots.filter(({ state }) => state === 'found').length;
    return { points, progress: { found, toFind: slots.length, missesLeft, outcome } };
  },
  board: hangman.view,
};
