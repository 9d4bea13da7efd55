import type { Game } from '../game';

/** `close` counts as right, and the answer that was meant is shown. */
export type Verdict = 'right' | 'close' | 'wrong';

export interface Typed {
  typed: string;
  verdict: Verdict | null;
}

/** No name or word is made of this, so it is always wrong. */
export const NO_IDEA = '?';

interface TypedAnswer<Setup, Action> extends Game<Setup, Setup & Typed, Action, Typed> {
  reduce: <Round extends Setup & Typed>(round: Round, action: Action) => Round;
}

/** One try at typing an answer. `judge` gives null for what is no answer, and costs no try. */
export function typedAnswer<Setup, Action extends { given: string }>(
  judge: (setup: Setup, action: Action) => Verdict | null,
): TypedAnswer<Setup, Action> {
  return {
    start: (setup) => ({ ...setup, typed: '', verdict: null }),
    reduce(round, action) {
      const typed = action.given.trim();
      const verdict = typed && !round.verdict ? judge(round, action) : null;
      return verdict ? { ...round, typed, verdict } : round;
    },
    view: ({ typed, verdict }) => ({ typed, verdict }),
  };
}
