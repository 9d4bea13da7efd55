import type { Seed } from '../../random';
import { isAwake, withEnergyChange } from '../../wake-up/lesson';
import { seatDesks } from './desks';
import { BREAK_EVEN } from './lesson';
import type { SharedLesson } from './together-rules';

/** What each desk loses over a whole lesson, however many turns it has. */
const DRAIN_IN_ALL = 60;
/** For a turn in which every answer is right. */
const MOST_NUDGES = 12;

export interface LessonTurns {
  seed: Seed;
  count: number;
  /** For each turn so far, the share of right answers. Null is a turn that was passed over. */
  shares: (number | null)[];
  isOver: boolean;
}

export const nudgesFor = (share: number | null): number => Math.round((share ?? 0) * MOST_NUDGES);

/** The lesson with no clock. At each turn all desks doze, and each nudge goes to the sleepiest. */
export function lessonInTurns({ seed, count, shares, isOver }: LessonTurns): SharedLesson {
  let students = seatDesks(1, seed).students.map((desk) => ({ ...desk, nudges: 0 }));
  const drain = DRAIN_IN_ALL / count;
  const worth = (drain * students.length) / (BREAK_EVEN * MOST_NUDGES);

  for (const share of shares) {
    if (share !== null) students = withEnergyChange(students, () => -drain);
    for (let left = nudgesFor(share); left > 0; left--) {
      const sleepiest = students.reduce((low, desk) => (desk.energy < low.energy ? desk : low));
      students = students.map((desk) =>
        desk === sleepiest
          ? { ...desk, energy: Math.min(100, desk.energy + worth), nudges: desk.nudges + 1 }
          : desk,
      );
    }
  }
  return {
    students: students.map((desk) => ({ ...desk, energy: Math.floor(desk.energy) })),
    yawning: null,
    worth: Math.max(1, Math.round(worth)),
    outcome: isOver ? (students.every(isAwake) ? 'won' : 'lost') : null,
  };
}
