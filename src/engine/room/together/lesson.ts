import type { Outcome } from '../../game';
import { isAwake } from '../../wake-up/lesson';
import type { PlayerMove, RoundMove, RoundPlayers } from '../round';
import { doze, drainOf, nudged, seatDesks, type SharedDesks } from './desks';
import {
  answered,
  movedOn,
  newLessonPlayer,
  wasRight,
  type Deck,
  type LessonPlayer,
} from './pupil';

export const LESSON_SECONDS = [120, 180, 300] as const;

/** The share of right answers at which the nudges just keep up with the drain. */
export const BREAK_EVEN = 0.63;

/** Seconds an answer. The first is assumed until the class has shown its own pace. */
const USUAL_PACE = 9;
const SLOWEST_PACE = 24;

/** The pace is a running average, in which each second has this weight. */
const PACE_WEIGHT = 1 / 12;

/** One classroom for the whole room, which right answers keep awake. */
export interface Together extends Deck {
  seconds: number;
  /** How many whole seconds have been drained. */
  second: number;
  desks: SharedDesks;
  /** By id. */
  pupils: Record<number, LessonPlayer>;
  /** The class's answers a second, right or wrong, and those of the present second. */
  pace: number;
  justAnswered: number;
  /** How many nudges each desk has had. */
  nudges: number[];
  outcome: Outcome | null;
}

export function startTogether({ cards, seed, seconds, players }: Deck & RoundPlayers): Together {
  const desks = seatDesks(players.length, seed);
  return {
    cards,
    seed,
    seconds: seconds ?? LESSON_SECONDS[0],
    second: 0,
    desks,
    pupils: Object.fromEntries(players.map((id) => [id, newLessonPlayer({ cards, seed }, id)])),
    pace: players.length / USUAL_PACE,
    justAnswered: 0,
    nudges: desks.students.map(() => 0),
    outcome: null,
  };
}

/**
 * The more answers come in, the less each nudge is worth. So five slow readers and a hundred quick
 * ones need the same share right, and hurrying gains nothing. Only a class that idles falls behind.
 */
export function worthOfNudge({ desks, pace, pupils }: Together): number {
  const slowest = Math.max(1, Object.keys(pupils).length) / SLOWEST_PACE;
  return drainOf(desks) / (BREAK_EVEN * Math.max(pace, slowest));
}

export function reduceTogether(before: Together, move: RoundMove): Together {
  let lesson = before;
  while (!lesson.outcome && (lesson.second + 1) * 1000 <= move.at) lesson = endSecond(lesson);
  if (lesson.outcome || move.type === 'tick') return lesson;
  if (move.type === 'finish') return judged(lesson);

  const pupil = lesson.pupils[move.id];
  if (move.type === 'join')
    return pupil ? lesson : withPupil(lesson, newLessonPlayer(lesson, move.id));
  if (!pupil) return lesson;
  if (move.type !== 'leave') return play(lesson, pupil, move);
  const pupils = { ...lesson.pupils };
  delete pupils[move.id];
  return { ...lesson, pupils };
}

function withPupil(lesson: Together, pupil: LessonPlayer): Together {
  return { ...lesson, pupils: { ...lesson.pupils, [pupil.id]: pupil } };
}

function play(lesson: Together, pupil: LessonPlayer, move: PlayerMove & { at: number }): Together {
  if (move.type === 'guess' || move.turn !== pupil.turn) return lesson;
  switch (move.type) {
    case 'answer': {
      const next = answered(lesson, pupil, move.given);
      if (next === pupil) return lesson;
      return { ...withPupil(lesson, next), justAnswered: lesson.justAnswered + 1 };
    }
    case 'nudge': {
      if (!wasRight(pupil) || !lesson.desks.students[move.seat]) return lesson;
      const next = { ...movedOn(lesson, pupil), nudges: pupil.nudges + 1, nudgedAt: move.at };
      return {
        ...withPupil(lesson, next),
        desks: nudged(lesson.desks, move.seat, worthOfNudge(lesson)),
        nudges: lesson.nudges.map((count, seat) => (seat === move.seat ? count + 1 : count)),
      };
    }
    case 'go-on':
      return wasRight(pupil) === false ? withPupil(lesson, movedOn(lesson, pupil)) : lesson;
  }
}

function endSecond(lesson: Together): Together {
  const second = lesson.second + 1;
  const next = {
    ...lesson,
    second,
    desks: doze(lesson.desks, second, lesson.seconds - second),
    pace: lesson.pace + (lesson.justAnswered - lesson.pace) * PACE_WEIGHT,
    justAnswered: 0,
  };
  return second === lesson.seconds ? judged(next) : next;
}

function judged(lesson: Together): Together {
  const outcome = lesson.desks.students.every(isAwake) ? 'won' : 'lost';
  return { ...lesson, desks: { ...lesson.desks, yawning: null }, outcome };
}
