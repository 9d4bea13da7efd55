import type { Day } from '../day';
import { isKnown, wasMissed, type Goal, type Memory } from './practice';

export type Forecast =
  | { state: 'done' | 'late' }
  | { state: 'on-course' | 'steep'; perDay: number }
  /** `expected` is how many names the teacher is likely to know by the date, out of `all`. */
  | { state: 'behind'; expected: number; all: number };

interface Progress {
  memories: Memory[];
  due: Memory[];
  unmet: string[];
  /** How many of the unmet are still to be met today. */
  newFaces: number;
}

interface Pace {
  perDay: number;
  /** Whether all classes together need more new faces a day than can be remembered. */
  steep: boolean;
}

/** The share of a class that the teacher must be expected to know, to count as on course. */
const TARGET_SHARE = 0.85;
/** The recall rate that is assumed until there are enough real answers. */
const ASSUMED_RECALL = { recall: 0.9, answers: 2 };

/** A name is met a day before the date at the latest, as it is known only once it has lasted a night. */
export const daysToMeet = (from: Day, by: Day): number => Math.max(1, by - from);

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

/** The chance of recalling a name, estimated from the answers given in this class. */
function recallRate(memories: Memory[]): number {
  const recalled = memories.filter(
    (memory) => isKnown(memory) || (memory.namedOn !== null && !wasMissed(memory)),
  ).length;
  const misses = memories.map((memory) => {
    const { metOn, missedOn } = memory;
    if (!wasMissed(memory)) return missedOn === null ? 0 : 1;
    // Still being missed on a later day says more than one slip does.
    return missedOn === metOn ? 1 : 2;
  });
  return (
    (recalled + ASSUMED_RECALL.recall * ASSUMED_RECALL.answers) /
    (recalled + sum(misses) + ASSUMED_RECALL.answers)
  );
}

/** The share of the faces planned for the days so far that she has met. */
function shareOfPlanMet({ memories, unmet }: Progress, { from, by }: Goal, day: Day): number {
  const met = memories.filter(({ metOn }) => metOn !== null && metOn >= from).length;
  const planned = Math.floor(((met + unmet.length) * (day - from)) / daysToMeet(from, by));
  return met >= planned ? 1 : (met + ASSUMED_RECALL.answers) / (planned + ASSUMED_RECALL.answers);
}

/** For each name, the chance that she knows it on the date if she goes on as she has so far. */
function chancesOf(progress: Progress, goal: Goal, day: Day, perDay: number): number[] {
  const { memories, due, unmet, newFaces } = progress;
  const rate = recallRate(memories);
  // A name has one chance to become known on each day from this one to the date.
  const chanceFrom = (first: Day): number => 1 - (1 - rate) ** Math.max(0, goal.by + 1 - first);
  const dueToday = new Set(due);
  const ofMet = memories.map((memory) => {
    if (isKnown(memory)) return dueToday.has(memory) ? chanceFrom(day) : 1;
    return chanceFrom((memory.missedOn ?? memory.metOn) === day ? day + 1 : day);
  });
  const kept = shareOfPlanMet(progress, goal, day);
  const ofUnmet = unmet.map((_, at) => {
    const metOn = at < newFaces ? day : day + 1 + Math.floor((at - newFaces) / perDay);
    return kept * chanceFrom(metOn + 1);
  });
  return [...ofMet, ...ofUnmet];
}

/** Whether the teacher will know a class's names by the date set for it. */
export function forecastOf(progress: Progress, goal: Goal, day: Day, pace: Pace): Forecast {
  const { memories, unmet } = progress;
  if (unmet.length === 0 && memories.every(isKnown)) return { state: 'done' };
  if (day > goal.by) return { state: 'late' };
  const chances = chancesOf(progress, goal, day, pace.perDay);
  const [expected, all] = [sum(chances), chances.length];
  if (expected < TARGET_SHARE * all || chances.includes(0))
    return { state: 'behind', expected: Math.min(all - 1, Math.round(expected)), all };
  if (unmet.length === 0) return { state: 'on-course', perDay: 0 };
  return { state: pace.steep ? 'steep' : 'on-course', perDay: pace.perDay };
}
