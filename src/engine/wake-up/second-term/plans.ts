import type { SecondTermId } from '../level-ids';
import type { TermStudent } from './seating';
import type { Tool } from './tools';

/** Something that begins after `first` seconds and again every `every`. */
export interface Rhythm {
  first: number;
  every: number;
  lasts: number;
}

export interface LessonPlan {
  seconds: number;
  drain: number;
  tools: readonly Tool[];
  /** A dot for each seat, or a letter of `SPECIAL`. The seed may mirror the room either way. */
  rows: readonly [string, ...string[]];
  /** One for each dot. They are shuffled. */
  energies: readonly number[];
  /** The points that earn the second and the third star. */
  targets: readonly [number, number];
  /** A cloud hangs over two desks, and drops unless a tool reaches them first. */
  fumes?: Rhythm;
  /** The noise that is forgotten each second. Without it, the teacher hears nothing. */
  noiseFade?: number;
  /** While they play, nothing else is heard. */
  drums?: Rhythm;
}

export const TRAIT_LETTERS: Partial<Record<string, Pick<TermStudent, 'trait' | 'energy'>>> = {
  h: { trait: 'heavy', energy: 75 },
  c: { trait: 'chatterbox', energy: 72 },
  s: { trait: 'snorer', energy: 60 },
};

// prettier-ignore
export const PLANS: Record<SecondTermId, LessonPlan> = {
  13: {
    seconds: 35, drain: 2, tools: ['nudge'], targets: [1750, 1950],
    rows: ['h..',
           '...'],
    energies: [90, 85, 75, 70, 65],
  },
  14: {
    seconds: 35, drain: 2, tools: ['nudge', 'plane'], targets: [2200, 2550],
    rows: ['h..h', '....'], energies: [70, 65, 60, 55, 50, 45],
  },
  15: {
    seconds: 40, drain: 3, tools: ['nudge'], targets: [2700, 3200],
    rows: ['c...c', '..c..'], energies: [60, 55, 45, 40, 35, 30, 25],
  },
  16: {
    seconds: 40, drain: 3, tools: ['nudge', 'note'], targets: [2400, 2650],
    rows: ['...', '...', '...'], energies: [90, 85, 75, 70, 65, 60, 60, 55, 55],
  },
  17: {
    seconds: 40, drain: 2, tools: ['nudge', 'plane'], targets: [3200, 3500],
    rows: ['.s...', '...s.'], energies: [90, 85, 85, 80, 75, 75, 70, 65],
  },
  18: {
    seconds: 45, drain: 2, tools: ['nudge', 'plane'], targets: [2900, 3200],
    rows: ['....', '....'], energies: [70, 65, 65, 60, 60, 55, 55, 50],
    fumes: { first: 1, every: 7, lasts: 6 },
  },
  19: {
    seconds: 45, drain: 2, tools: ['nudge', 'window'], targets: [2700, 3100],
    rows: ['h...', '....'], energies: [70, 65, 65, 60, 60, 55, 55],
    noiseFade: 7,
  },
  20: {
    seconds: 45, drain: 3, tools: ['nudge', 'window'], targets: [2750, 3100],
    rows: ['....', '....'], energies: [90, 85, 80, 75, 75, 70, 65, 60],
    noiseFade: 2, drums: { first: 3, every: 7, lasts: 3 },
  },
  21: {
    seconds: 55, drain: 2, tools: ['nudge', 'plane', 'note', 'window'], targets: [4000, 4500],
    rows: ['c....', '...s.'], energies: [60, 55, 55, 50, 45, 40, 35, 30],
    noiseFade: 4, drums: { first: 8, every: 12, lasts: 3 },
  },
};

/** It lasts as long as its words do. `word-lesson-players.test.ts` holds it to its aims. */
const WITH_WORDS: LessonPlan = {
  seconds: Infinity,
  drain: 1,
  tools: ['nudge', 'plane', 'note'],
  targets: [Infinity, Infinity],
  rows: ['h..', '..s'],
  energies: [85, 75, 70, 65],
};

export function planOf(lesson: { levelId: SecondTermId; withWords?: true }): LessonPlan {
  return lesson.withWords ? WITH_WORDS : PLANS[lesson.levelId];
}

/** How far into its latest round a rhythm is. It is negative before the first. */
export function phaseOf({ first, every }: Rhythm, second: number): number {
  return second < first ? second - first : (second - first) % every;
}
