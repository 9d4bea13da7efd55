import type { FirstTermId } from './level-ids';

/**
 * Things that happen during a lesson. Each lasts a few seconds and takes effect as it ends,
 * except `film` and `hush`, which hold while they last.
 * - glance: the teacher looks round, and anyone asleep is caught.
 * - yawn: unless the student is tapped three times running, their neighbours lose energy.
 * - coffee: three taps running before it goes cold lift their whole row.
 * - film: the meters are hidden.
 * - hush: the teacher is listening, so a tap costs energy instead of giving it.
 */
export const HAPPENINGS = ['glance', 'yawn', 'coffee', 'film', 'hush'] as const;
export type HappeningKind = (typeof HAPPENINGS)[number];

/** A happening begins after `first` seconds and again every `every`. */
interface Schedule {
  kind: HappeningKind;
  first: number;
  every: number;
  lasts: number;
}

interface WakeUpLevel {
  id: FirstTermId;
  /** Null for a lesson that goes on until someone is caught. */
  seconds: number | null;
  drain: number;
  boost: number;
  /** One for each student. Seats are shuffled. */
  energies: readonly number[];
  /** How many of the students drain twice as fast. */
  heavySleepers?: number;
  /** The drain goes up by one after each so many seconds. */
  harderEvery?: number;
  schedules?: readonly Schedule[];
}

// prettier-ignore
export const WAKE_UP_LEVELS = [
  { id: '1', seconds: 30, drain: 5, boost: 5, energies: [100, 100, 79, 79] },
  { id: '2', seconds: 30, drain: 5, boost: 5, energies: [79, 79, 64, 64] },
  { id: '3', seconds: 45, drain: 4, boost: 5, energies: [79, 79, 79, 64, 64, 64] },
  { id: '4', seconds: 45, drain: 4, boost: 7, energies: [100, 79, 79, 79, 64, 64, 64, 49] },
  { id: '5', seconds: 60, drain: 3, boost: 7, energies: [79, 79, 64, 64, 64, 49, 49, 49, 34, 34] },
  { id: '6', seconds: 60, drain: 3, boost: 7, energies: [64, 64, 64, 49, 49, 34, 34, 34, 14, 14] },
  {
    id: '7', seconds: 40, drain: 5, boost: 6, energies: [100, 100, 79, 79, 64, 64],
    schedules: [{ kind: 'glance', first: 7, every: 9, lasts: 3 }],
  },
  {
    id: '8', seconds: 45, drain: 3, boost: 6, energies: [100, 100, 79, 79, 79, 79, 64, 64],
    heavySleepers: 3,
  },
  {
    id: '9', seconds: 45, drain: 4, boost: 5, energies: [100, 100, 100, 79, 79, 79, 79, 64],
    schedules: [{ kind: 'yawn', first: 2, every: 4, lasts: 3 }],
  },
  {
    id: '10', seconds: 45, drain: 6, boost: 5, energies: [100, 100, 100, 100, 79, 79, 79, 79],
    schedules: [{ kind: 'coffee', first: 2, every: 4, lasts: 3 }],
  },
  {
    id: '11', seconds: 50, drain: 4, boost: 6, energies: [100, 100, 79, 79, 79, 64, 64, 64],
    schedules: [{ kind: 'film', first: 5, every: 15, lasts: 11 }],
  },
  {
    id: '12', seconds: 60, drain: 3, boost: 8, energies: [100, 100, 79, 79, 79, 79, 64, 64, 64, 64],
    heavySleepers: 2,
    schedules: [{ kind: 'hush', first: 6, every: 8, lasts: 3 }],
  },
  {
    id: 'detention', seconds: null, drain: 2, boost: 7, energies: [100, 100, 100, 79, 79, 79],
    harderEvery: 15,
    schedules: [{ kind: 'glance', first: 5, every: 7, lasts: 3 }],
  },
] as const satisfies readonly WakeUpLevel[];

export function levelOf(id: FirstTermId): WakeUpLevel {
  return WAKE_UP_LEVELS.find((level) => level.id === id) ?? WAKE_UP_LEVELS[0];
}
