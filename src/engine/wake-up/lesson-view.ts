import type { Game } from '../game';
import { boardId, type Score } from '../ranking';
import {
  AWAKE_ENERGY,
  FRESH_ENERGY,
  isAwake,
  POINTS_EACH,
  READY_MS,
  reduceLesson,
  startLesson,
  timeOf,
  type Lesson,
  type LessonAction,
  type LessonSetup,
  type TapMistake,
} from './lesson';
import { levelOf, type HappeningKind } from './levels';
import { worstOf } from './mistake-costs';
import { tapRateOf } from './tap-rate';

/** What the whole room is attending to. `glanced` and `hush-coming` frame the real happenings. */
export type Moment = 'ready' | 'lesson' | 'glance' | 'glanced' | 'film' | 'hush-coming' | 'hush';

/** With taps enough and none wasted, a loss is down to a `glance`, the `heavy` sleepers, or `uneven` taps. */
export type TapFault = TapMistake | 'slow' | 'glance' | 'heavy' | 'uneven';

/** The lowest energy of each of the first five stages of sleepiness, from bright-eyed down. */
const SLEEPINESS_THRESHOLDS = [80, FRESH_ENERGY, AWAKE_ENERGY, 35, 15];
/** The shares of the possible points, in percent, that earn the second and third stars. */
const STAR_SHARES = [60, 90];
const HUSH_WARNING_SECONDS = 2;

export const MAX_STARS = STAR_SHARES.length + 1;
/** This many stages of sleepiness count as awake. */
export const AWAKE_STAGES = SLEEPINESS_THRESHOLDS.indexOf(AWAKE_ENERGY) + 1;

export interface LessonView
  extends
    Pick<Lesson, 'second' | 'students' | 'happenings' | 'points' | 'outcome'>,
    Omit<LessonSetup, 'seed'> {
  moment: Moment;
  /** Whole seconds until the lesson begins. */
  countdown: number;
  clockMs: number;
  sleepingSeats: number[];
  stars: number;
  /** Points for a pass, or seconds survived in an endless lesson. Null with neither. */
  score: Score | null;
  /** What most went wrong. Null unless it was lost. */
  fault: TapFault | null;
}

export const lessonGame: Game<LessonSetup, Lesson, LessonAction, LessonView> = {
  start: startLesson,
  reduce: reduceLesson,
  view,
};

function view(lesson: Lesson): LessonView {
  const { setup, elapsedMs, second, students, happenings, points, outcome } = lesson;
  return {
    levelId: setup.levelId,
    relaxed: setup.relaxed,
    second,
    students,
    happenings,
    points,
    outcome,
    moment: momentOf(lesson),
    countdown: countdownAt(elapsedMs),
    clockMs: clockMs(lesson),
    sleepingSeats: seatsWhere(students, (student) => !isAwake(student)),
    stars: starsOf(lesson),
    score: scoreOf(lesson),
    fault: outcome === 'lost' ? faultOf(lesson) : null,
  };
}

export function countdownAt(elapsedMs: number): number {
  return Math.max(0, Math.ceil((READY_MS - elapsedMs) / 1000));
}

export function seatsWhere<T>(students: readonly T[], test: (student: T) => boolean): number[] {
  return students.flatMap((student, seat) => (test(student) ? [seat] : []));
}

/** From 0, bright-eyed, to 5, face down. */
export function sleepinessOf(energy: number): number {
  return SLEEPINESS_THRESHOLDS.filter((lowest) => energy < lowest).length;
}

function starsOf({ setup, students, points, outcome }: Lesson): number {
  const { seconds } = levelOf(setup.levelId);
  if (outcome !== 'won' || seconds === null) return 0;
  const possible = seconds * students.length * POINTS_EACH;
  return 1 + STAR_SHARES.filter((share) => points * 100 >= possible * share).length;
}

function scoreOf({
  setup: { levelId, seed },
  outcome,
  points,
  second,
  energySum,
}: Lesson): Score | null {
  const endless = levelOf(levelId).seconds === null;
  if (endless ? !outcome : outcome !== 'won') return null;
  return {
    id: `${levelId}/${seed}`,
    board: boardId.wakeUp(levelId),
    points: endless ? second : points,
    tiebreak: energySum,
  };
}

function faultOf({ setup, second, students, tally }: Lesson): TapFault {
  const { seconds, boost } = levelOf(setup.levelId);
  const tapsShort = tally ? (tapRateOf(setup.levelId) ?? 0) * second - tally.taps : 0;
  const costs = { ...tally?.mistakes, slow: tapsShort * boost };
  const worst = worstOf(costs);
  const sleepers = students.filter((student) => !isAwake(student));
  const lacking = sleepers.reduce((sum, { energy }) => sum + AWAKE_ENERGY - energy, 0);
  // A mistake is blamed only if it accounts for most of what the sleepers lacked.
  if (worst === 'slow' || (worst && (costs[worst] ?? 0) * 2 >= lacking)) return worst;
  if (second !== seconds) return 'glance';
  return sleepers.every(({ heavy }) => heavy) ? 'heavy' : 'uneven';
}

/** Real time left, or so far in an endless lesson. It stands still while getting ready. */
function clockMs({ setup, elapsedMs }: Lesson): number {
  const { seconds } = levelOf(setup.levelId);
  const now = Math.max(elapsedMs, READY_MS);
  return seconds === null
    ? Math.floor((now - READY_MS) / 1000) * 1000
    : timeOf(seconds, setup) - now;
}

function momentOf({ setup, elapsedMs, second, happenings }: Lesson): Moment {
  if (elapsedMs < READY_MS) return 'ready';
  for (const { kind } of happenings) {
    if (kind === 'glance' || kind === 'film' || kind === 'hush') return kind;
  }
  const began = (wanted: HappeningKind, when: (lasts: number) => number): boolean =>
    (levelOf(setup.levelId).schedules ?? []).some(
      ({ kind, first, every, lasts }) =>
        kind === wanted && when(lasts) >= first && (when(lasts) - first) % every === 0,
    );
  if (began('glance', (lasts) => second - lasts)) return 'glanced';
  for (let ahead = 1; ahead <= HUSH_WARNING_SECONDS; ahead++) {
    if (began('hush', () => second + ahead)) return 'hush-coming';
  }
  return 'lesson';
}
