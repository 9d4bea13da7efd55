import { FRESH_ENERGY, isAwake } from '../lesson';

/**
 * - heavy: gets sleepy twice as fast.
 * - chatterbox: while fresh, perks up the neighbours.
 * - snorer: while asleep, drags them down and makes a noise. Only a nudge gets through.
 */
export const TRAITS = ['plain', 'heavy', 'chatterbox', 'snorer'] as const;
export type Trait = (typeof TRAITS)[number];

export interface TermStudent {
  who: number;
  energy: number;
  trait: Trait;
}

/** Seats are numbered along each row, from the front. */
export interface SeatingPlan {
  students: readonly TermStudent[];
  columns: number;
}

export function isFresh({ energy }: TermStudent): boolean {
  return energy >= FRESH_ENERGY;
}

export function isChatting(student: TermStudent): boolean {
  return student.trait === 'chatterbox' && isFresh(student);
}

export function isSnoring(student: TermStudent): boolean {
  return student.trait === 'snorer' && !isAwake(student);
}

/** The seats beside, in front and behind. */
export function neighboursOf(seat: number, { students, columns }: SeatingPlan): number[] {
  const column = seat % columns;
  return [
    seat - columns,
    column > 0 ? seat - 1 : -1,
    column < columns - 1 ? seat + 1 : -1,
    seat + columns,
  ].filter((other) => other >= 0 && other < students.length);
}

/** How many of a seat's neighbours pass a test. */
export function countNear(
  seat: number,
  room: SeatingPlan,
  test: (student: TermStudent) => boolean,
): number {
  return neighboursOf(seat, room).filter((other) => {
    const student = room.students[other];
    return student && test(student);
  }).length;
}
