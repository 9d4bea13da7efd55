import type { Game } from '../game';
import { shuffle, type Seed } from '../random';
import type { Verdict } from './typed';

const MOST_OPTIONS = 4;

export interface PickSetup {
  answer: string;
  /** Wrong answers, of which up to three are offered. */
  decoys: readonly string[];
  seed: Seed;
}

export interface PickOption {
  options: string[];
  picked: string | null;
}

export interface PickRound extends PickOption {
  answer: string;
}

export interface PickView extends PickOption {
  /** Null until one has been picked. */
  answer: string | null;
  verdict: Verdict | null;
}

/** One try at picking the answer from among four. */
export const pickOfFour = {
  start({ answer, decoys, seed }: PickSetup): PickRound {
    const [wrong, next] = shuffle(decoys, seed);
    const [options] = shuffle([answer, ...wrong].slice(0, MOST_OPTIONS), next);
    return { answer, options, picked: null };
  },
  reduce: <Round extends PickOption>(round: Round, { given }: { given: string }): Round =>
    round.picked === null && round.options.includes(given) ? { ...round, picked: given } : round,
  view: ({ answer, options, picked }: PickRound): PickView =>
    picked === null
      ? { options, picked, answer: null, verdict: null }
      : { options, picked, answer, verdict: picked === answer ? 'right' : 'wrong' },
} satisfies Game<PickSetup, PickRound, { given: string }, PickView>;
