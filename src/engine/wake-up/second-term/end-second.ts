import { shuffle } from '../../random';
import { withEnergyChange, isAwake } from '../lesson';
import { withMistakes } from '../mistake-costs';
import {
  FULL_CHARGE,
  afterNoise,
  isFinalPush,
  isWatched,
  seatingOf,
  type TermLesson,
} from './lesson';
import { phaseOf, planOf } from './plans';
import {
  countNear,
  isChatting,
  isFresh,
  isSnoring,
  type TermStudent,
  type SeatingPlan,
} from './seating';

const POINTS = { fresh: 10, awake: 5 };
const CHAT_LIFT = 5;
const SNORE_DRAG = 3;
const SNORE_NOISE = 8;
const CLOUDS = 2;
const FUMES_COST = 40;
const LOOK_SECONDS = 4;
/** About what a second's charge buys, in energy. */
const WORTH_OF_CHARGE = 20;

/** What a seat's neighbours do to its energy in a second. */
export function neighbourEffectOn(seat: number, room: SeatingPlan): number {
  return (
    countNear(seat, room, isChatting) * CHAT_LIFT - countNear(seat, room, isSnoring) * SNORE_DRAG
  );
}

const pointsFor = (student: TermStudent): number =>
  isFresh(student) ? POINTS.fresh : isAwake(student) ? POINTS.awake : 0;

export function endSecond(lesson: TermLesson): TermLesson {
  const plan = planOf(lesson.setup);
  const room = seatingOf(lesson);
  const second = lesson.second + 1;
  const dropping = lesson.fumes?.dropsAt === second ? lesson.fumes.seats : [];

  const students = withEnergyChange(lesson.students, (student, seat) => {
    const drain = plan.drain * (student.trait === 'heavy' ? 2 : 1);
    return neighbourEffectOn(seat, room) - drain - (dropping.includes(seat) ? FUMES_COST : 0);
  });

  const over = second >= plan.seconds;
  const caught = (over || second === lesson.turnsAt) && !students.every(isAwake);
  const watched = isWatched(lesson);
  const snorers = lesson.students.filter(isSnoring).length;
  const silent = lesson.students.filter((one) => one.trait === 'chatterbox' && !isChatting(one));

  return {
    ...lesson,
    ...teacherAfter(lesson, snorers * SNORE_NOISE),
    ...fumesAfter(lesson),
    second,
    students,
    charge: Math.min(FULL_CHARGE, lesson.charge + (watched ? 0 : isFinalPush(lesson) ? 2 : 1)),
    points: students.reduce((sum, one) => sum + (watched ? 0 : pointsFor(one)), lesson.points),
    energySum: students.reduce((sum, { energy }) => sum + energy, lesson.energySum),
    slips: withMistakes(lesson.slips, {
      idle: lesson.charge === FULL_CHARGE ? WORTH_OF_CHARGE : 0,
      noisy: watched ? WORTH_OF_CHARGE : 0,
      // Each has about three neighbours.
      quiet: silent.length * CHAT_LIFT * 3,
      snored: snorers * SNORE_DRAG * 3,
      fumes: dropping.length * FUMES_COST,
    }),
    outcome: caught ? 'lost' : over ? 'won' : null,
  };
}

function teacherAfter(lesson: TermLesson, sound: number): Pick<TermLesson, 'noise' | 'turnsAt'> {
  const { second, turnsAt } = lesson;
  if (turnsAt !== null && second + 1 >= turnsAt + LOOK_SECONDS) return { noise: 0, turnsAt: null };
  const after = afterNoise(lesson, sound);
  const fade = after.turnsAt === null ? (planOf(lesson.setup).noiseFade ?? 0) : 0;
  return { ...after, noise: Math.max(0, after.noise - fade) };
}

function fumesAfter(lesson: TermLesson): Pick<TermLesson, 'fumes' | 'seed'> {
  const { fumes: rhythm, seconds } = planOf(lesson.setup);
  const second = lesson.second + 1;
  // No cloud drops so late that the player cannot recover from it.
  if (rhythm && phaseOf(rhythm, second) === 0 && second + rhythm.every < seconds) {
    const [seats, seed] = shuffle([...lesson.students.keys()], lesson.seed);
    return {
      seed,
      fumes: { seats: seats.slice(0, CLOUDS).sort(), dropsAt: second + rhythm.lasts },
    };
  }
  return { seed: lesson.seed, fumes: lesson.fumes?.dropsAt === second ? null : lesson.fumes };
}
