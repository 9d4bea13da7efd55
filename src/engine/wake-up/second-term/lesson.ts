import type * as v from 'valibot';
import { randomBelow, shuffle } from '../../random';
import { STUDENT_DRAWINGS } from '../lesson';
import type { termLessonSchema } from './lesson-schema';
import { phaseOf, planOf, TRAIT_LETTERS } from './plans';
import type { SeatingPlan } from './seating';

export const MAX_BOLTS = 5;
export const SECONDS_A_BOLT = 2;
export const FULL_CHARGE = MAX_BOLTS * SECONDS_A_BOLT;
const FIRST_BOLTS = 3;
const FINAL_SECONDS = 10;
/** The noise at which the teacher stops writing. */
export const TOO_LOUD = 100;
/** The second that is under way counts as one, so her sign lasts three at least. */
const SIGN_SECONDS = 4;

/** A lesson of the second term, in which moves are few and have to be chosen. */
export type TermLesson = v.InferOutput<typeof termLessonSchema>;
export type TermSetup = TermLesson['setup'];

export function startTermLesson(setup: TermSetup): TermLesson {
  const plan = planOf(setup);
  const [cast, afterCast] = shuffle([...Array(STUDENT_DRAWINGS).keys()], setup.seed);
  const [energies, afterEnergies] = shuffle(plan.energies, afterCast);
  const [mirror, seed] = randomBelow(4, afterEnergies);
  const turned = <T>(items: T[], flip: number): T[] => (flip ? items.reverse() : items);
  const letters = turned([...plan.rows], mirror & 1).flatMap((row) => turned([...row], mirror & 2));
  return {
    setup,
    seed,
    elapsedMs: 0,
    second: 0,
    students: letters.map((letter, seat) => ({
      who: cast[seat] ?? seat,
      ...(TRAIT_LETTERS[letter] ?? { trait: 'plain', energy: energies.pop() ?? 100 }),
    })),
    charge: FIRST_BOLTS * SECONDS_A_BOLT,
    noise: 0,
    turnsAt: null,
    fumes: null,
    points: 0,
    energySum: 0,
    slips: {},
    outcome: null,
  };
}

export function seatingOf({ setup, students }: TermLesson): SeatingPlan {
  return { students, columns: planOf(setup).rows[0].length };
}

export function boltsOf({ charge }: TermLesson): number {
  return Math.floor(charge / SECONDS_A_BOLT);
}

export function isWatched({ turnsAt, second }: TermLesson): boolean {
  return turnsAt !== null && second >= turnsAt;
}

/** Bolts come twice as fast, so that one slip near the bell can be mended. */
export function isFinalPush({ setup, second }: TermLesson): boolean {
  return second >= planOf(setup).seconds - FINAL_SECONDS;
}

/** Seconds until the drums play: 0 while they do, and null in a lesson that has none. */
export function drumsIn({ setup, second }: TermLesson): number | null {
  const { drums } = planOf(setup);
  if (!drums) return null;
  const phase = phaseOf(drums, second);
  return phase < 0 ? -phase : phase < drums.lasts ? 0 : drums.every - phase;
}

/** The lesson after the teacher has heard a noise. */
export function afterNoise(
  lesson: TermLesson,
  sound: number,
): Pick<TermLesson, 'noise' | 'turnsAt'> {
  const { setup, second, noise, turnsAt } = lesson;
  if (!planOf(setup).noiseFade || turnsAt !== null) return { noise, turnsAt };
  const louder = Math.min(TOO_LOUD, noise + (drumsIn(lesson) === 0 ? 0 : sound));
  return { noise: louder, turnsAt: louder === TOO_LOUD ? second + SIGN_SECONDS : null };
}
