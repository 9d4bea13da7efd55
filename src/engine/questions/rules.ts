import type { GenericSchema } from 'valibot';
import type { Seed } from '../random';
import type { Round, RoundAction } from '../rounds/hangman';
import type { PairTry } from '../rounds/pairs';
import type { Verdict } from '../rounds/typed';
import type { Card } from '../study/cards';

export type Answer = RoundAction | { type: 'answer'; given: string } | ({ type: 'pair' } & PairTry);

export interface QuestionSetup {
  /** The words to ask: one, unless the kind has a `group`. */
  cards: [Card, ...Card[]];
  /** The list's other words, from which wrong choices can be made. */
  others: readonly Card[];
  /** Wrong choices that were chosen beforehand, as they are for a room. */
  decoys?: readonly string[];
  timed: boolean;
  seed: Seed;
}

export interface QuestionStatus {
  /** What was typed or picked. */
  given: string | null;
  /** Null until the question is decided. */
  verdict: Verdict | null;
  /** Nothing is left to do but go on. */
  over: boolean;
  /** An answer that only lacked its article, and so has earned a second try. */
  firstTry?: string;
}

/** How one word went. */
export interface Mark {
  /** Its `entryKey`. */
  word: string;
  right: boolean;
  /** What was given in its place, if anything. */
  wrong: string[];
  /** Left out where a word scores by the streak. */
  points?: number;
}

export interface PromptOptions {
  /** The keys that the whole list needs beyond A to Z, so that they give no word away. */
  letters: string[];
  /** False on the projector. */
  isPlayer: boolean;
}

/** The rules of one kind of question. A `Question` is plain data, and is saved as it stands. */
export interface QuestionRules<Question, Prompt = { kind: string }> {
  /** Whether a card can be asked, in a list that has these others. */
  suits: (card: Card, others: readonly Card[]) => boolean;
  start: (setup: QuestionSetup) => Question;
  /** Returns the same question if this is no answer to it. */
  reduce: (question: Question, answer: Answer) => Question;
  /** What its board draws besides the clue. Rooms send it to phones, so it never has the word. */
  prompt: (question: Question, options: PromptOptions) => Prompt;
  status: (question: Question) => QuestionStatus;
  /** The words decided so far. Without this, one mark follows from the status. */
  marks?: (question: Question) => Mark[];
  /** Two entries with one answer are both asked. Other kinds ask each word once. */
  asksEachQuestion?: boolean;
  /** The entry's key, if the question's card is not the entry's own. */
  keyOf?: (question: Question) => string;
  /** For a kind that asks several words at once. */
  group?: { most: number; sizeOf: (question: Question) => number };
  /** For a kind that is guessed letter by letter, which brings a figure and a clock. */
  roundOf?: (question: Question) => Round;
  /** The word is said or shown first, so the board is given its card before the answer. */
  isDictated?: boolean;
  /** It tests what the player knows already, so a new word is not met before it. */
  isTest?: boolean;
  /** Accepts a saved question that can still be finished. */
  schema: GenericSchema<unknown, Question>;
  /** It is a way to play of its own, on a pack's page and as homework. */
  alone: boolean;
}
