import type { Game, Outcome } from '../game';
import type { LanguageTag } from '../languages';
import { characters, keyFor, shownAs, type Letter } from '../letters';

export interface RoundSetup {
  answer: string;
  alphabet: LanguageTag;
  missesAllowed: number;
  /** Null for a round with no clock. */
  timeMs: number | null;
}

export interface Round {
  setup: RoundSetup;
  guesses: Letter[];
  elapsedMs: number;
}

/** `at` is play time since the round began, pauses left out. */
export type RoundAction =
  { type: 'tick'; at: number } | { type: 'guess'; letter: string; at: number };

export interface Slot {
  /** Empty while hidden. */
  text: string;
  /** `given` was never hidden; `missed` is shown only because the round was lost. */
  state: 'hidden' | 'given' | 'found' | 'missed';
  /** What it scored, if the latest guess revealed it; otherwise 0. */
  justScored: number;
}

export interface Guess {
  letter: Letter;
  right: boolean;
}

/** All that a player may know. It holds the answer only once the round has ended. */
export interface RoundView {
  alphabet: LanguageTag;
  words: Slot[][];
  guesses: Guess[];
  missesAllowed: number;
  missesLeft: number;
  streak: number;
  bestStreak: number;
  points: number;
  timeLeftMs: number | null;
  outcome: Outcome | null;
  answer: string | null;
}

const POINTS_PER_STREAK = 10;

export const hangman: Game<RoundSetup, Round, RoundAction, RoundView> = {
  start: (setup) => ({ setup, guesses: [], elapsedMs: 0 }),
  reduce,
  view,
};

function reduce(round: Round, action: RoundAction): Round {
  if (view(round).outcome) return round;
  const timed = advance(round, action.at);
  if (action.type === 'tick' || timed.elapsedMs === round.setup.timeMs) return timed;
  const letter = keyFor(action.letter, round.setup.alphabet);
  if (letter === null || round.guesses.includes(letter)) return round;
  return { ...timed, guesses: [...round.guesses, letter] };
}

function advance(round: Round, at: number): Round {
  if (!(at > round.elapsedMs)) return round;
  return { ...round, elapsedMs: Math.min(at, round.setup.timeMs ?? at) };
}

function view({ setup, guesses, elapsedMs }: Round): RoundView {
  const { answer, alphabet, missesAllowed, timeMs } = setup;
  const words = (answer.match(/\S+/g) ?? []).map((word) =>
    characters(word).map((text) => ({ text, key: keyFor(text, alphabet), points: 0 })),
  );
  // A room runs this for every guess, and `flat` is many times slower.
  const cells = ([] as (typeof words)[number]).concat(...words);

  let streak = 0;
  let bestStreak = 0;
  const judged = guesses.map((letter): Guess => {
    const hits = cells.filter((cell) => cell.key === letter);
    for (const hit of hits) hit.points = POINTS_PER_STREAK * ++streak;
    if (hits.length === 0) streak = 0;
    bestStreak = Math.max(bestStreak, streak);
    return { letter, right: hits.length > 0 };
  });

  const missesLeft = Math.max(0, missesAllowed - judged.filter(({ right }) => !right).length);
  const timeLeftMs = timeMs === null ? null : Math.max(0, timeMs - elapsedMs);
  const solved = cells.every(({ key, points }) => key === null || points > 0);
  const outcome = solved ? 'won' : missesLeft === 0 || timeLeftMs === 0 ? 'lost' : null;

  const slotOf = ({ text, key, points }: (typeof cells)[number]): Slot => {
    const state = key === null ? 'given' : points > 0 ? 'found' : outcome ? 'missed' : 'hidden';
    return {
      text: state === 'hidden' ? '' : shownAs(text, alphabet),
      state,
      justScored: key === guesses.at(-1) ? points : 0,
    };
  };

  return {
    alphabet,
    words: words.map((word) => word.map(slotOf)),
    guesses: judged,
    missesAllowed,
    missesLeft,
    streak,
    bestStreak,
    points: cells.reduce((sum, cell) => sum + cell.points, 0),
    timeLeftMs,
    outcome,
    answer: outcome ? answer : null,
  };
}
