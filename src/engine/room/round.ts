import type * as v from 'valibot';
import type { Outcome } from '../game';
import type { RoundView as Board } from '../rounds/hangman';
import type { Card } from '../study/cards';
import type { WordOutcome } from '../study/study';

/** What a phone can send. `turn` names the question, where each player has their own. */
export type PlayerMove =
  | { type: 'guess'; letter: string }
  | { type: 'answer'; given: string; turn?: number }
  | { type: 'nudge'; seat: number; turn: number }
  | { type: 'go-on'; turn: number };

/** `at` is the time since the round began. */
export type RoundMove = { at: number } & (
  | (PlayerMove & { id: number })
  | { type: 'join'; id: number }
  | { type: 'leave'; id: number }
  | { type: 'tick' }
  /** Time is up, or the host has ended it. */
  | { type: 'finish' }
);

/** How far a player is with a word of hangman, in numbers alone. */
export interface HangmanProgress {
  found: number;
  toFind: number;
  missesLeft: number;
  outcome: Outcome | null;
}

/** All that the room needs to know of one player's round. It tells no verdict before its time. */
export interface PlayerStatus {
  score: number;
  solved: number;
  /** When the score was reached. */
  ms: number;
  /** There is nothing left for them to do. */
  done: boolean;
  progress: HangmanProgress | null;
  /** For the report. */
  words: WordOutcome[];
}

/** A round as one viewer sees it. */
export interface RoundScreen<Detail> {
  hint: string | null;
  /** Null until the round is over for everyone. */
  answer: string | null;
  board: Board | null;
  round: Detail;
}

/** Players are numbered from 1. */
export const HOST = 0;

export interface RoundPlayers {
  /** The ids of those who are there at the start. */
  players: number[];
  seconds: number | null;
}

export interface RulesTraits {
  /** One timed round is the whole game, so the room ends with it and has no reveal. */
  isWhole?: boolean;
  /** No screen is told a score until the game has ended. */
  hidesScores?: boolean;
}

/**
 * One round, for everyone in it: a `Game` whose viewer is a player's id. The room sees to the order
 * of rounds, the scores and the time. These are methods so that one type can stand for every game.
 */
export interface RoomRules<Setup, Detail, State = object> extends RulesTraits {
  setupSchema: v.GenericSchema<Setup>;
  /** Of `round` in a view. */
  detailSchema: v.GenericSchema<Detail>;
  start(setup: Setup & RoundPlayers): State;
  reduce(state: State, move: RoundMove): State;
  view(state: State, id?: number): RoundScreen<Detail>;
  /** Null for a player who is not in it. */
  statusOf(state: State, id: number): PlayerStatus | null;
  isOver(state: State): boolean;
  /** When it next needs a tick, if it changes with nobody doing anything. */
  tickAt?(state: State): number;
  /** What is told from the countdown on: the kind of question, and a word for the host to say. */
  preview?(setup: Setup): { kind: string; dictation: Card | null };
}
