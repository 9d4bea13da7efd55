import * as v from 'valibot';
import type { Game } from '../game';
import type { RoundAction, RoundView } from '../rounds/hangman';
import { turnSchema, wordTurn, type DealtWord, type Turn } from '../rounds/turn';
import { count } from '../schemas';
import { LEVELS } from '../settings';

export const runSchema = v.object({
  id: v.string(),
  /** The best score when this run began. */
  toBeat: count,
  /** The totals before the present word. */
  banked: v.object({
    score: count,
    solved: count,
    bestStreak: count,
    /** The easiest level used, or null once a word has made the run unranked. */
    rankedOn: v.nullable(v.picklist(LEVELS)),
  }),
  turn: turnSchema,
  retired: v.boolean(),
});

export type Run = v.InferOutput<typeof runSchema>;
type Totals = Run['banked'];
type RunSetup = Pick<Run, 'id' | 'toBeat'> & Pick<Turn, 'dealt'>;

export type RunAction = RoundAction | { type: 'next'; dealt: DealtWord } | { type: 'retire' };

export interface RunView extends Totals {
  phase: 'guessing' | 'solved' | 'over';
  round: RoundView;
}

/** One word after another until a loss, or until the player takes the score. */
export const wordsRun: Game<RunSetup, Run, RunAction, RunView> = { start, reduce, view };

function start({ dealt, ...setup }: RunSetup): Run {
  const banked = { score: 0, solved: 0, bestStreak: 0, rankedOn: dealt.level };
  return { ...setup, banked, turn: wordTurn.start({ dealt }), retired: false };
}

function reduce(run: Run, action: RunAction): Run {
  if (action.type === 'tick' || action.type === 'guess') {
    const turn = wordTurn.reduce(run.turn, action);
    return turn === run.turn ? run : { ...run, turn };
  }
  const { phase, score, solved, bestStreak, rankedOn } = view(run);
  if (action.type === 'next') {
    const turn = wordTurn.start({ dealt: action.dealt });
    return phase === 'solved'
      ? { ...run, banked: { score, solved, bestStreak, rankedOn }, turn }
      : run;
  }
  if (phase === 'over') return run;
  return { ...run, retired: true, turn: phase === 'guessing' ? outOfTime(run.turn) : run.turn };
}

/** Ends a word's time where it stands, which shows its answer. */
function outOfTime({ dealt, round }: Turn): Turn {
  return { dealt, round: { ...round, setup: { ...round.setup, timeMs: round.elapsedMs } } };
}

function view({ banked, turn, retired }: Run): RunView {
  const round = wordTurn.view(turn);
  const { level, timed } = turn.dealt;
  const easiest = LEVELS.find((one) => one === banked.rankedOn || one === level);
  return {
    phase: retired || round.outcome === 'lost' ? 'over' : round.outcome ? 'solved' : 'guessing',
    round,
    score: banked.score + round.points,
    solved: banked.solved + (round.outcome === 'won' ? 1 : 0),
    bestStreak: Math.max(banked.bestStreak, round.bestStreak),
    rankedOn: banked.rankedOn && level && timed && easiest ? easiest : null,
  };
}

export function isUnderWay(run: Run | null): boolean {
  return run !== null && view(run).phase !== 'over';
}
