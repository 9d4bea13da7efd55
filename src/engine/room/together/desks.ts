import { randomBelow, shuffle, type Seed } from '../../random';
import { STUDENT_DRAWINGS, withEnergyChange } from '../../wake-up/lesson';

/** What a desk loses each second. A yawning one loses `YAWN_DRAIN` more. */
const DRAIN = 1;
const YAWN_DRAIN = 2;
const YAWN_EVERY = 12;
const YAWN_LASTS = 6;
/** No yawn begins this near the end, when there would be no time to answer it. */
const NO_YAWNS_IN_LAST = 18;
const FIRST_ENERGIES = [66, 44, 60, 50, 70, 40, 56, 54];

/** A student of the game's own cast. No desk stands for a player. */
export interface Desk {
  who: number;
  energy: number;
}

export interface SharedDesks {
  students: Desk[];
  /** The seat of whoever is yawning. */
  yawning: number | null;
  seed: Seed;
}

/** Few players cannot watch many desks. */
export function seatDesks(players: number, seed: Seed): SharedDesks {
  const count = players <= 8 ? 4 : players <= 16 ? 6 : 8;
  const [cast, afterCast] = shuffle([...Array(STUDENT_DRAWINGS).keys()], seed);
  const [energies, next] = shuffle(FIRST_ENERGIES.slice(0, count), afterCast);
  const students = energies.map((energy, seat) => ({ who: cast[seat] ?? seat, energy }));
  return { students, yawning: null, seed: next };
}

/** What the whole room loses in an average second. */
export function drainOf({ students }: SharedDesks): number {
  return students.length * DRAIN + (YAWN_DRAIN * YAWN_LASTS) / YAWN_EVERY;
}

export function doze(desks: SharedDesks, second: number, secondsLeft: number): SharedDesks {
  const students = withEnergyChange(desks.students, (_, seat) =>
    seat === desks.yawning ? -DRAIN - YAWN_DRAIN : -DRAIN,
  );
  if (second % YAWN_EVERY === 0 && secondsLeft >= NO_YAWNS_IN_LAST) {
    const [yawning, seed] = randomBelow(students.length, desks.seed);
    return { students, yawning, seed };
  }
  return { ...desks, students, yawning: second % YAWN_EVERY < YAWN_LASTS ? desks.yawning : null };
}

export function nudged(desks: SharedDesks, seat: number, by: number): SharedDesks {
  return {
    ...desks,
    students: withEnergyChange(desks.students, (_, at) => (at === seat ? by : 0)),
  };
}
