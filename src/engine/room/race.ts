import type { PlayerStatus, PlayerMove, RoomRules } from './round';

/** What one player does with a question. */
interface PlayerRules<Setup, Own> {
  start: (setup: Setup) => Own;
  /** The same state if it is not allowed, or has been done already: a move may be sent twice. */
  play: (own: Own, move: PlayerMove) => Own;
  mark: (own: Own, over: boolean) => Omit<PlayerStatus, 'ms'>;
}

interface Runner<Own> {
  own: Own;
  movedAt: number;
  /** Follows from the rest. It is kept, since every ranking reads everyone's. */
  mark: PlayerStatus;
}

export interface Race<Setup, Own> {
  setup: Setup;
  /** The question with no move made, which is the host's and a latecomer's. */
  blank: Own;
  /** By id. */
  runners: Record<number, Runner<Own>>;
  over: boolean;
}

/** For a question that is answered at one try. */
export const POINTS_FOR_RIGHT = 100;

/** Everyone gets the same question, each on their own phone. It is over when all have finished. */
export function race<Setup, Own>(
  rules: PlayerRules<Setup, Own>,
): Pick<RoomRules<Setup, never, Race<Setup, Own>>, 'start' | 'reduce' | 'statusOf' | 'isOver'> {
  function runner(own: Own, movedAt: number, over: boolean): Runner<Own> {
    const mark = rules.mark(own, over);
    return { own, movedAt, mark: { ms: mark.score > 0 ? movedAt : 0, ...mark } };
  }

  function finish(state: Race<Setup, Own>): Race<Setup, Own> {
    const runners = Object.entries(state.runners).map(
      ([id, { own, movedAt }]) => [id, runner(own, movedAt, true)] as const,
    );
    return { ...state, runners: Object.fromEntries(runners), over: true };
  }

  return {
    start(setup) {
      const fresh = runner(rules.start(setup), 0, false);
      const runners = Object.fromEntries(setup.players.map((id) => [id, fresh]));
      return { setup, blank: fresh.own, runners, over: false };
    },

    reduce(state, move) {
      if (state.over || move.type === 'tick') return state;
      if (move.type === 'finish') return finish(state);
      const before = state.runners[move.id];
      if (!before || move.type === 'join') return state;

      const own = move.type === 'leave' ? null : rules.play(before.own, move);
      if (own === before.own) return state;
      const runners = { ...state.runners };
      if (own) runners[move.id] = runner(own, move.at, false);
      else delete runners[move.id];

      // A player who has dropped off is waited for, since they may only be reloading.
      const allDone = Object.values(runners).every(({ mark }) => mark.done);
      return allDone ? finish({ ...state, runners }) : { ...state, runners };
    },

    statusOf: ({ runners }, id) => runners[id]?.mark ?? null,
    isOver: ({ over }) => over,
  };
}
