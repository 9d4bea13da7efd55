import type { Game } from '../../game';
import { boardId, type Score } from '../../ranking';
import { isAwake, READY_MS, timeOf } from '../lesson';
import { countdownAt, seatsWhere } from '../lesson-view';
import { worstOf } from '../mistake-costs';
import {
  boltsOf,
  drumsIn,
  isFinalPush,
  isWatched,
  seatingOf,
  startTermLesson,
  type TermLesson,
  type TermSetup,
} from './lesson';
import type { Mistake } from './lesson-schema';
import { reduceTermLesson, type TermAction } from './moves';
import { planOf } from './plans';
import type { SeatingPlan } from './seating';

/** `glance` is the teacher's sign that she will turn, and `watching` is when she has. */
export type TermMoment = 'ready' | 'lesson' | 'final-push' | 'glance' | 'watching';

/** `turned` is a sleeper caught before the bell, and `close` a loss with no slip to blame. */
export type LossReason = Mistake | 'turned' | 'close';

export interface TermView
  extends
    SeatingPlan,
    Omit<TermSetup, 'seed'>,
    Pick<TermLesson, 'second' | 'charge' | 'noise' | 'turnsAt' | 'fumes' | 'points' | 'outcome'> {
  moment: TermMoment;
  /** Whole seconds until the lesson begins. */
  countdown: number;
  clockMs: number;
  bolts: number;
  drumsIn: number | null;
  sleepingSeats: number[];
  stars: number;
  /** Null unless the lesson was passed. */
  score: Score | null;
  /** What most went wrong. Null unless it was lost. */
  fault: LossReason | null;
}

export const termGame: Game<TermSetup, TermLesson, TermAction, TermView> = {
  start: startTermLesson,
  reduce: reduceTermLesson,
  view,
};

function view(lesson: TermLesson): TermView {
  const { setup, elapsedMs, second, charge, noise, turnsAt, fumes, points, outcome } = lesson;
  const { seed, ...choices } = setup;
  const { levelId } = choices;
  const { seconds, targets } = planOf(setup);
  const won = outcome === 'won';
  const board = boardId.wakeUp(levelId);
  return {
    ...choices,
    ...{ second, charge, noise, turnsAt, fumes, points, outcome },
    ...seatingOf(lesson),
    moment: momentOf(lesson),
    countdown: countdownAt(elapsedMs),
    clockMs: Math.max(0, timeOf(seconds, setup) - Math.max(elapsedMs, READY_MS)),
    bolts: boltsOf(lesson),
    drumsIn: drumsIn(lesson),
    sleepingSeats: seatsWhere(lesson.students, (student) => !isAwake(student)),
    stars: won ? 1 + targets.filter((target) => points >= target).length : 0,
    score: won ? { id: `${levelId}/${seed}`, board, points, tiebreak: lesson.energySum } : null,
    fault: outcome === 'lost' ? faultOf(lesson) : null,
  };
}

function momentOf(lesson: TermLesson): TermMoment {
  if (lesson.elapsedMs < READY_MS) return 'ready';
  if (lesson.turnsAt !== null) return isWatched(lesson) ? 'watching' : 'glance';
  return isFinalPush(lesson) ? 'final-push' : 'lesson';
}

function faultOf({ setup, second, slips }: TermLesson): LossReason {
  return second < planOf(setup).seconds ? 'turned' : (worstOf(slips) ?? 'close');
}
