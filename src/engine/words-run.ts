import * as hangman from './hangman';
import type { Language } from './languages';
import { CATEGORIES, LEVELS, type Level } from './settings';

export const MISSES_ALLOWED = 10;
export const WORD_TIME_MS = 120_000;

export const WORD_SOURCES = [...CATEGORIES, 'pack', 'notebook', 'daily', 'challenge'] as const;
export type WordSource = (typeof WORD_SOURCES)[number];

/** Something to guess. */
export interface Secret {
  word: string;
  hint: string | null;
  language: Language;
}

/** A word as it was dealt. Later changes to the settings do not touch it. */
export interface DealtWord extends Secret {
  category: WordSource;
  packName?: string;
  /** Null for a word that is not from the game's own categories. */
  level: Level | null;
  timed: boolean;
}

export interface Turn {
  dealt: DealtWord;
  round: hangman.Round;
}

export interface Totals {
  score: number;
  solved: number;
  bestStreak: number;
  /** The easiest level used, or null once a word has made the run unranked. */
  rankedOn: Level | null;
}

/** One word after another until a loss, or until the player takes the score. */
export interface Run {
  id: string;
  /** The best score when this run began. */
  toBeat: number;
  /** The totals before the present word. */
  banked: Totals;
  turn: Turn;
  retired: boolean;
}

export type RunAction =
  hangman.Action | { type: 'next'; dealt: DealtWord } | { type: 'retire' } | { type: 'give-up' };

type RunPhase = 'guessing' | 'solved' | 'over';

export function dealtAs(category: WordSource, { word, hint, language }: Secret): DealtWord {
  return { word, hint, language, category, level: null, timed: false };
}

export function startTurn(dealt: DealtWord): Turn {
  const round = hangman.start({
    answer: dealt.word,
    alphabet: dealt.language,
    missesAllowed: MISSES_ALLOWED,
    timeMs: dealt.timed ? WORD_TIME_MS : null,
  });
  return { dealt, round };
}

/** A guess in a turn that has no clock. Returns the same turn when it changes nothing. */
export function guessIn<T extends Turn>(turn: T, letter: string): T {
  const round = hangman.reduce(turn.round, { type: 'guess', letter, at: 0 });
  return round === turn.round ? turn : { ...turn, round };
}

export function startRun(id: string, dealt: DealtWord, toBeat: number): Run {
  const banked = { score: 0, solved: 0, bestStreak: 0, rankedOn: dealt.level };
  return { id, toBeat, banked, turn: startTurn(dealt), retired: false };
}

export function phaseOf(run: Run): RunPhase {
  const { outcome } = hangman.view(run.turn.round);
  if (run.retired || outcome === 'lost') return 'over';
  return outcome === 'won' ? 'solved' : 'guessing';
}

export function totalsOf({ banked, turn: { dealt, round } }: Run): Totals {
  const { points, outcome, bestStreak } = hangman.view(round);
  const easiest = LEVELS.find((level) => level === banked.rankedOn || level === dealt.level);
  return {
    score: banked.score + points,
    solved: banked.solved + (outcome === 'won' ? 1 : 0),
    bestStreak: Math.max(banked.bestStreak, bestStreak),
    rankedOn: banked.rankedOn && dealt.level && dealt.timed && easiest ? easiest : null,
  };
}

/** Returns the same run when the action is not allowed. */
export function reduceRun(run: Run, action: RunAction): Run {
  if (action.type === 'tick' || action.type === 'guess') {
    const round = hangman.reduce(run.turn.round, action);
    return round === run.turn.round ? run : { ...run, turn: { ...run.turn, round } };
  }
  if (action.type === 'give-up') {
    if (phaseOf(run) !== 'guessing') return run;
    // The word's time ends here, which shows its answer.
    const { round } = run.turn;
    const setup = { ...round.setup, timeMs: round.elapsedMs };
    return { ...run, retired: true, turn: { ...run.turn, round: { ...round, setup } } };
  }
  if (phaseOf(run) !== 'solved') return run;
  if (action.type === 'retire') return { ...run, retired: true };
  return { ...run, banked: totalsOf(run), turn: startTurn(action.dealt) };
}
