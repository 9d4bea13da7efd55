import * as v from 'valibot';
import { randomBelow, shuffle } from '../random';
import { amount, count, outcomeOrNull } from '../schemas';
import { FIRST_TERM_IDS } from './level-ids';
import { HAPPENINGS, levelOf } from './levels';
import { withMistakes, type MistakeCosts } from './mistake-costs';

export const READY_MS = 5000;
export const AWAKE_ENERGY = 50;
/** From here up, a meter is green. */
export const FRESH_ENERGY = 65;
export const POINTS_EACH = 10;
const YAWN_COST = 20;
export const COFFEE_LIFT = 20;
/** The taps that a yawn or a coffee needs. With only one, tapping everyone in turn would be enough. */
export const TAPS_IN_A_ROW = 3;
/** How many different students can be drawn. */
export const STUDENT_DRAWINGS = 10;

/** Taps on a full meter while another had room, taps in a hush, yawns that spread, and coffees that went cold. */
const TAP_MISTAKES = ['spilled', 'hushed', 'yawned', 'cold'] as const;
export type TapMistake = (typeof TAP_MISTAKES)[number];

export const studentFields = {
  who: v.pipe(count, v.ltValue(STUDENT_DRAWINGS)),
  energy: v.pipe(count, v.maxValue(100)),
};

/** What the lessons of both terms have. A `relaxed` one runs at half speed. */
export const setupFields = { seed: count, relaxed: v.boolean() };
export const lessonFields = v.object({
  seed: count,
  elapsedMs: amount,
  /** How many whole seconds have ended. */
  second: count,
  points: count,
  /** Everyone's energy after every second, added up. It settles ties. */
  energySum: count,
  outcome: outcomeOrNull,
});

const happening = v.object({
  kind: v.picklist(HAPPENINGS),
  seat: count,
  /** The second at whose end it is over. */
  until: count,
  /** Taps on its seat since the last tap on any other. */
  taps: count,
});

export const lessonSchema = v.object({
  setup: v.object({ levelId: v.picklist(FIRST_TERM_IDS), ...setupFields }),
  ...lessonFields.entries,
  students: v.array(v.object({ ...studentFields, heavy: v.boolean() })),
  happenings: v.array(happening),
  /** What explains a loss. A lesson that an earlier release began has none. */
  tally: v.optional(v.object({ taps: count, mistakes: v.record(v.picklist(TAP_MISTAKES), count) })),
});

export type Lesson = v.InferOutput<typeof lessonSchema>;
export type LessonSetup = Lesson['setup'];
export type Student = Lesson['students'][number];
export type Happening = v.InferOutput<typeof happening>;

/** `at` is play time since Start, the seconds to get ready included and pauses left out. */
export type LessonAction = { type: 'tick'; at: number } | { type: 'tap'; seat: number; at: number };

export function startLesson(setup: LessonSetup): Lesson {
  const level = levelOf(setup.levelId);
  const [cast, afterCast] = shuffle([...Array(STUDENT_DRAWINGS).keys()], setup.seed);
  const [students, seed] = shuffle(
    level.energies.map((energy, index) => ({
      who: cast[index] ?? index,
      energy,
      heavy: index < (level.heavySleepers ?? 0),
    })),
    afterCast,
  );
  const nothingYet = { elapsedMs: 0, second: 0, points: 0, energySum: 0, outcome: null };
  return { setup, seed, students, happenings: [], tally: { taps: 0, mistakes: {} }, ...nothingYet };
}

export function reduceLesson(lesson: Lesson, action: LessonAction): Lesson {
  const timed = advanceLesson(lesson, action.at, endSecond);
  if (action.type === 'tick' || timed.outcome) return timed;
  if (timed.elapsedMs < READY_MS || !timed.students[action.seat]) return lesson;
  return tap(timed, action.seat);
}

/** The play time at which a second of the lesson ends. */
export function timeOf(second: number, { relaxed }: Pick<LessonSetup, 'relaxed'>): number {
  return READY_MS + second * (relaxed ? 2000 : 1000);
}

export function isAwake({ energy }: Pick<Student, 'energy'>): boolean {
  return energy >= AWAKE_ENERGY;
}

export function worthOfTap({ setup, happenings }: Lesson): number {
  const { boost } = levelOf(setup.levelId);
  return happenings.some(({ kind }) => kind === 'hush') ? -boost : boost;
}

export function callsForTaps({ kind }: Happening): boolean {
  return kind === 'yawn' || kind === 'coffee';
}

/** Students sit in two equal rows. */
function sameRow(seat: number, other: number, size: number): boolean {
  return seat < size / 2 === other < size / 2;
}

type Timed = Pick<Lesson, 'elapsedMs' | 'second' | 'outcome'> & { setup: { relaxed: boolean } };

/** Moves a lesson of either term on to a play time, ending each second on the way. */
export function advanceLesson<T extends Timed>(
  lesson: T,
  at: number,
  endSecond: (lesson: T) => T,
): T {
  if (lesson.outcome || !(at > lesson.elapsedMs)) return lesson;
  while (!lesson.outcome && timeOf(lesson.second + 1, lesson.setup) <= at) {
    lesson = endSecond(lesson);
  }
  return { ...lesson, elapsedMs: lesson.outcome ? timeOf(lesson.second, lesson.setup) : at };
}

/** Energy stays within 0 to 100. */
export function withEnergyChange<T extends Pick<Student, 'energy'>>(
  students: readonly T[],
  by: (student: T, seat: number) => number,
): T[] {
  return students.map((student, seat) => {
    const energy = Math.min(100, Math.max(0, student.energy + by(student, seat)));
    return energy === student.energy ? student : { ...student, energy };
  });
}

function tallied({ tally }: Lesson, taps: number, more: MistakeCosts<TapMistake>): Lesson['tally'] {
  return tally && { taps: tally.taps + taps, mistakes: withMistakes(tally.mistakes, more) };
}

function tap(lesson: Lesson, tapped: number): Lesson {
  const counted = lesson.happenings.map((it) => ({
    ...it,
    taps: it.seat === tapped ? it.taps + 1 : 0,
  }));
  const handled = counted.filter((it) => callsForTaps(it) && it.taps >= TAPS_IN_A_ROW);
  const lift = handled.some(({ kind }) => kind === 'coffee') ? COFFEE_LIFT : 0;
  const worth = worthOfTap(lesson);
  const students = withEnergyChange(lesson.students, (_, seat) => {
    const nudge = seat === tapped ? worth : 0;
    return nudge + (sameRow(seat, tapped, lesson.students.length) ? lift : 0);
  });
  const happenings = counted.filter((happening) => !handled.includes(happening));
  const tally = tallied(lesson, 1, {
    spilled: lesson.students.some((other) => other.energy + worth <= 100)
      ? Math.max(0, (lesson.students[tapped]?.energy ?? 0) + worth - 100)
      : 0,
    hushed: Math.max(0, -2 * worth),
  });
  return { ...lesson, students, happenings, tally };
}

function endSecond(lesson: Lesson): Lesson {
  const level = levelOf(lesson.setup.levelId);
  const size = lesson.students.length;
  const second = lesson.second + 1;
  const ending = lesson.happenings.filter(({ until }) => until === second);

  const drain = level.drain + Math.floor(lesson.second / (level.harderEvery ?? Infinity));
  const yawnReaches = (seat: number): boolean =>
    ending.some(
      (yawn) =>
        yawn.kind === 'yawn' && Math.abs(yawn.seat - seat) === 1 && sameRow(yawn.seat, seat, size),
    );
  const students = withEnergyChange(
    lesson.students,
    ({ heavy }, seat) => -drain * (heavy ? 2 : 1) - (yawnReaches(seat) ? YAWN_COST : 0),
  );

  const awake = students.filter(isAwake).length;
  const over = second === level.seconds;
  const looking = over || ending.some(({ kind }) => kind === 'glance');
  const outcome = looking && awake < size ? 'lost' : over ? 'won' : null;

  let { seed } = lesson;
  const happenings = lesson.happenings.filter(({ until }) => until > second);
  for (const { kind, first, every, lasts } of level.schedules ?? []) {
    if (second < first || (second - first) % every !== 0) continue;
    const [seat, next] = randomBelow(size, seed);
    happenings.push({ kind, seat, until: second + lasts, taps: 0 });
    seed = next;
  }

  return {
    ...lesson,
    seed,
    second,
    students,
    happenings: outcome ? [] : happenings,
    points: lesson.points + awake * POINTS_EACH,
    energySum: students.reduce((sum, { energy }) => sum + energy, lesson.energySum),
    tally: tallied(lesson, 0, {
      yawned: students.filter((_, seat) => yawnReaches(seat)).length * YAWN_COST,
      cold: ending.some(({ kind }) => kind === 'coffee') ? (COFFEE_LIFT * size) / 2 : 0,
    }),
    outcome,
  };
}
