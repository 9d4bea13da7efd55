import { lastIndexWhere } from '../../collections';
import { rulesOf, type Question } from '../../questions/kinds';
import { decoysFor } from '../../questions/pick';
import { answer, attemptsIn, statusOf, type WordAttempt } from '../../questions/questions';
import { pick, shuffle, type Seed } from '../../random';
import { entryKey, type Card } from '../../study/cards';
import { isAwake, READY_MS } from '../lesson';
import { SECOND_TERM_IDS } from '../level-ids';
import { endSecond } from '../second-term/end-second';
import {
  FULL_CHARGE,
  SECONDS_A_BOLT,
  startTermLesson,
  type TermLesson,
} from '../second-term/lesson';
import { afterMove, type ToolMove } from '../second-term/moves';

/**
 * The class dozes this many steps from one answer to the next, and more if the clock has run for
 * longer. So hurrying gains nothing, and a lesson with no clock has the same rules.
 */
const STEPS_A_WORD = 4;
/** A guess among fewer choices is luckier, so a miss there costs these further steps. */
const STEPS_FOR_A_MISS_AMONG: Partial<Record<number, number>> = { 2: 4, 3: 2 };
const STEP_MS = 2000;
/** With fewer, a lucky guesser would pass. */
const FEWEST_TURNS = 20;
/** Beyond one for each word, so that some missed words come back. */
const SPARE_TURNS = 4;
/** From this many right answers in a row, each earns two bolts. */
export const STREAK = 3;

export interface WordLessonSetup {
  /** Names the pack or the homework, of which each has one lesson at a time. */
  key: string;
  /** The pack whose schedule its answers move, if any. */
  packId?: string;
  /** A checksum of its words, so that a lesson is not resumed once they have changed. */
  edition: number;
  /** Each must suit a pick of four among the others. */
  cards: [Card, ...Card[]];
  timed: boolean;
  /** Half speed. */
  relaxed: boolean;
  seed: Seed;
}

/** A second-term lesson in which right answers earn the bolts. The teacher turns round after the last. */
export interface WordLesson extends Pick<WordLessonSetup, 'key' | 'packId' | 'edition' | 'timed'> {
  /** In the order in which they are first asked. */
  cards: Card[];
  /** The last one stays when the lesson has ended. */
  question: Question;
  /** The attempts before the present question. */
  earlier: WordAttempt[];
  room: TermLesson;
  elapsedMs: number;
  /** The play time of the last answer, and the room's step then. */
  answeredAt: { ms: number; step: number };
  /** The steps that slow answers have added. It only explains a loss. */
  lateSteps: number;
}

/** `at` is play time since Start. It stands still while `isTimed` is false. */
export type WordLessonAction =
  | { type: 'tick'; at: number }
  | { type: 'answer'; given: string; at: number }
  | { type: 'next'; at: number }
  | ({ type: 'use'; at: number } & ToolMove);

export function startWordLesson(setup: WordLessonSetup): WordLesson {
  const { key, packId, edition, timed, relaxed } = setup;
  const [cards, afterCards] = shuffle(setup.cards, setup.seed);
  const [levelId = SECOND_TERM_IDS[0], seed] = pick(SECOND_TERM_IDS, afterCards);
  const room = startTermLesson({ levelId, seed, relaxed, withWords: true });
  return {
    ...{ key, packId, edition, timed, cards },
    question: questionOn(cards[0] ?? setup.cards[0], cards, seed),
    earlier: [],
    room: { ...room, charge: 0, elapsedMs: READY_MS },
    elapsedMs: 0,
    answeredAt: { ms: 0, step: 0 },
    lateSteps: 0,
  };
}

export const turnsOf = ({ cards }: WordLesson): number =>
  Math.max(FEWEST_TURNS, cards.length + SPARE_TURNS);

export const answersIn = ({ earlier, question }: WordLesson): WordAttempt[] => [
  ...earlier,
  ...attemptsIn(question),
];

export const streakOf = (answers: readonly WordAttempt[]): number =>
  answers.length - 1 - lastIndexWhere(answers, ({ right }) => !right);

export const boltsFor = (streak: number): number => (streak >= STREAK ? 2 : Math.sign(streak));

/** The clock waits while a missed word is read, and for the last bolts to be spent. */
export function isTimed(lesson: WordLesson): boolean {
  const isMissed = statusOf(lesson.question).verdict === 'wrong';
  return lesson.timed && !isMissed && answersIn(lesson).length < turnsOf(lesson);
}

export function reduceWordLesson(before: WordLesson, action: WordLessonAction): WordLesson {
  if (before.room.outcome) return before;
  const lesson = advanced(before, action.at);
  switch (action.type) {
    case 'tick':
      return lesson;
    case 'answer': {
      const question = answer(lesson.question, action);
      return question === lesson.question ? before : rewarded({ ...lesson, question });
    }
    case 'next':
      return statusOf(lesson.question).over ? movedOn(lesson) : before;
    case 'use': {
      const room = afterMove(lesson.room, action);
      return room ? { ...lesson, room } : before;
    }
  }
}

function advanced(lesson: WordLesson, at: number): WordLesson {
  if (!isTimed(lesson) || !(at > lesson.elapsedMs)) return lesson;
  return { ...lesson, elapsedMs: at, room: dozedTo(stepAt(at, lesson), lesson.room) };
}

function stepAt(ms: number, { room, answeredAt }: WordLesson): number {
  const stepMs = STEP_MS * (room.setup.relaxed ? 2 : 1);
  return answeredAt.step + Math.floor((ms - answeredAt.ms) / stepMs);
}

/** Whether the room has kept up with the clock. In a damaged save, catching up could take for ever. */
export const isInStep = (lesson: WordLesson): boolean =>
  lesson.answeredAt.ms <= lesson.elapsedMs &&
  stepAt(lesson.elapsedMs, lesson) === lesson.room.second;

/** Each step is a second of the second term, but one that brings no bolt. */
function dozedTo(step: number, room: TermLesson): TermLesson {
  while (room.second < step) room = { ...endSecond(room), charge: room.charge };
  return room;
}

function rewarded(lesson: WordLesson): WordLesson {
  const { question, answeredAt, lateSteps } = lesson;
  const streak = streakOf(answersIn(lesson));
  const choices = 'options' in question ? question.options.length : 0;
  const due = answeredAt.step + STEPS_A_WORD;
  const room = dozedTo(
    due + (streak > 0 ? 0 : (STEPS_FOR_A_MISS_AMONG[choices] ?? 0)),
    lesson.room,
  );
  const earned = boltsFor(streak) * SECONDS_A_BOLT;
  return {
    ...lesson,
    room: { ...room, charge: Math.min(FULL_CHARGE, room.charge + earned) },
    answeredAt: { ms: lesson.elapsedMs, step: room.second },
    lateSteps: lateSteps + Math.max(0, lesson.room.second - due),
  };
}

function movedOn(lesson: WordLesson): WordLesson {
  const { cards, room } = lesson;
  const earlier = answersIn(lesson);
  if (earlier.length >= turnsOf(lesson))
    return { ...lesson, room: { ...room, outcome: room.students.every(isAwake) ? 'won' : 'lost' } };
  const card = cards[earlier.length] ?? cardToRepeat(cards, earlier) ?? lesson.question.card;
  return { ...lesson, earlier, question: questionOn(card, cards, room.seed + earlier.length) };
}

/** Missed words first, then the one asked longest ago, and never the same twice running. */
function cardToRepeat(cards: Card[], answers: WordAttempt[]): Card | undefined {
  const lastAsked = cards
    .map((card) => ({ card, at: lastIndexWhere(answers, ({ word }) => word === entryKey(card)) }))
    .sort((a, b) => a.at - b.at)
    .slice(0, -1);
  return (lastAsked.find(({ at }) => !answers[at]?.right) ?? lastAsked[0])?.card;
}

/** A word with no clue is picked out by its gaps. */
function questionOn(card: Card, others: Card[], seed: Seed): Question {
  const kind = rulesOf('quiz').suits(card, others) ? 'quiz' : 'pick';
  // Weighing every word as a wrong choice is slow, and a few will nearly always do.
  const few = decoysFor(card, shuffle(others, seed)[0].slice(0, 4));
  const decoys = few.length >= 3 ? few : undefined;
  return rulesOf(kind).start({ cards: [card], others, decoys, timed: false, seed });
}
