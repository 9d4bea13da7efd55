import * as v from 'valibot';
import { memoizeByObject } from '../collections';
import type { Game, Outcome } from '../game';
import type { LanguageTag } from '../languages';
import { hasLettersToGuess, characters, keyFor, slotText, type Letter } from '../letters';
import { amount, count, languageTag } from '../schemas';

/** A round that could have been reached by playing. */
export const roundSchema = v.pipe(
  v.object({
    setup: v.object({
      answer: v.pipe(v.string(), v.maxLength(200)),
      alphabet: languageTag,
      missesAllowed: v.pipe(count, v.minValue(1), v.maxValue(10)),
      /** Null for a round with no clock. */
      timeMs: v.nullable(amount),
    }),
    guesses: v.array(v.string()),
    elapsedMs: amount,
  }),
  v.check(
    ({ setup: { answer, alphabet }, guesses }) =>
      hasLettersToGuess(answer, alphabet) &&
      new Set(guesses).size === guesses.length &&
      guesses.every((letter) => keyFor(letter, alphabet) === letter),
  ),
);

export type Round = v.InferOutput<typeof roundSchema>;
export type RoundSetup = Round['setup'];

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
  view: (round) => boardOf(round, timeLeftIn(round)),
};

function reduce(round: Round, action: RoundAction): Round {
  if (judge(round, timeLeftIn(round)).outcome) return round;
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

/** The board of a round that was stopped: unless it had been won, it is lost. */
export function stoppedBoard(round: Round): RoundView {
  return boardOf(round, 0);
}

function timeLeftIn({ setup: { timeMs }, elapsedMs }: Round): number | null {
  return timeMs === null ? null : Math.max(0, timeMs - elapsedMs);
}

/** Reading the letters costs more than all the rest, and a whole room shares one setup. */
const spellingOf = memoizeByObject(({ answer, alphabet }: RoundSetup) => {
  let at = 0;
  const words = (answer.match(/\S+/g) ?? []).map((word) =>
    characters(word).map((text) => ({
      at: at++,
      text: slotText(text, alphabet),
      key: keyFor(text, alphabet),
    })),
  );
  return { words, cells: words.flat() };
});

interface Judged extends Pick<
  RoundView,
  'guesses' | 'missesLeft' | 'streak' | 'bestStreak' | 'outcome'
> {
  /** The points of each character of the answer. */
  scored: number[];
}

function judge({ setup, guesses: letters }: Round, timeLeftMs: number | null): Judged {
  const { cells } = spellingOf(setup);
  const scored = cells.map(() => 0);
  let streak = 0;
  let bestStreak = 0;
  let missesLeft = setup.missesAllowed;

  const guesses = letters.map((letter): Guess => {
    const before = streak;
    for (const { at, key } of cells) if (key === letter) scored[at] = POINTS_PER_STREAK * ++streak;
    const right = streak > before;
    if (!right) {
      streak = 0;
      missesLeft = Math.max(0, missesLeft - 1);
    }
    bestStreak = Math.max(bestStreak, streak);
    return { letter, right };
  });

  const solved = cells.every(({ at, key }) => key === null || scored[at]);
  const outcome = solved ? 'won' : missesLeft === 0 || timeLeftMs === 0 ? 'lost' : null;
  return { scored, guesses, missesLeft, streak, bestStreak, outcome };
}

function boardOf(round: Round, timeLeftMs: number | null): RoundView {
  const { answer, alphabet, missesAllowed } = round.setup;
  const { scored, guesses, missesLeft, streak, bestStreak, outcome } = judge(round, timeLeftMs);
  const latest = round.guesses.at(-1);

  const words = spellingOf(round.setup).words.map((word) =>
    word.map(({ at, text, key }): Slot => {
      const points = scored[at] ?? 0;
      const state = key === null ? 'given' : points > 0 ? 'found' : outcome ? 'missed' : 'hidden';
      return {
        text: state === 'hidden' ? '' : text,
        state,
        justScored: key === latest ? points : 0,
      };
    }),
  );

  return {
    alphabet,
    words,
    guesses,
    missesAllowed,
    missesLeft,
    streak,
    bestStreak,
    points: scored.reduce((sum, points) => sum + points, 0),
    timeLeftMs,
    outcome,
    answer: outcome ? answer : null,
  };
}
