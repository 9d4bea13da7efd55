import * as v from 'valibot';
import { replay, type Game } from '../game';
import type { Seed } from '../random';
import { inOrder, type GameCheck, type Replayed, type ReplayFault } from '../ranked/ranked-game';
import type { Score } from '../ranking';
import { isWithinRate, type Rate } from '../rate';
import type { LessonAction } from './lesson';
import { lessonGame } from './lesson-view';
import { isSecondTerm, type AnyLevelId } from './level-ids';
import { tapsSchema, type Tap, type WakeUpChoice } from './ranked';
import { termGame } from './second-term/lesson-view';
import { asMove } from './second-term/ranked-log';

/** Allows for ten fingers at once, and for twice the pace of a very fast player. */
const HUMAN_TAPS: Rate = { burst: 40, perSecond: 30 };
/** Even an endless lesson ends once nobody taps. */
const THE_END = { type: 'tick', at: Infinity } as const;

export const wakeUpCheck: GameCheck<WakeUpChoice> = {
  replay: (ticket, log) => (v.is(tapsSchema, log) ? replayWakeUp(ticket, log) : 'bad-log'),
};

export function replayWakeUp(
  { levelId, seed }: { levelId: AnyLevelId; seed: Seed },
  log: readonly Tap[],
): Replayed | ReplayFault {
  const times = log.map(([, at]) => at);
  if (!inOrder(times)) return 'bad-log';
  if (!isWithinRate(HUMAN_TAPS, times)) return 'too-fast';
  if (!isSecondTerm(levelId)) {
    const taps = log.map(([seat, at]): LessonAction => ({ type: 'tap', seat, at }));
    return replayLesson(lessonGame, { levelId, seed, relaxed: false }, [...taps, THE_END]);
  }
  const moves = log.flatMap((tap) => asMove(tap) ?? []);
  if (moves.length < log.length) return 'bad-log';
  return replayLesson(termGame, { levelId, seed, relaxed: false }, [...moves, THE_END]);
}

function replayLesson<Setup, State extends { elapsedMs: number }, Action>(
  game: Game<Setup, State, Action, { score: Score | null }>,
  setup: Setup,
  actions: NoInfer<Action>[],
): Replayed | ReplayFault {
  const ended = replay(game, setup, actions);
  const { points = 0, tiebreak = 0 } = game.view(ended).score ?? {};
  return points > 0 ? { points, tiebreak, playMs: ended.elapsedMs } : 'no-score';
}
