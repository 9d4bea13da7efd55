import type { Game } from '../../game';
import { viewQuestion, type QuestionView } from '../../questions/questions';
import { entryKey } from '../../study/cards';
import type { WordOutcome } from '../../study/study';
import { worstOf } from '../mistake-costs';
import { termGame, type LossReason, type TermView } from '../second-term/lesson-view';
import {
  answersIn,
  boltsFor,
  reduceWordLesson,
  startWordLesson,
  streakOf,
  turnsOf,
  type WordLesson,
  type WordLessonAction,
  type WordLessonSetup,
} from './word-lesson';

/** Too many words `missed`, too `slow` for the clock, bolts left `unspent`, or a mistake with the tools. */
export type WordFault = 'missed' | 'slow' | 'unspent' | LossReason;

/** Below this share of right answers, it is the words that lost the lesson. */
const ENOUGH_RIGHT = 0.75;

export interface WordLessonView {
  room: TermView;
  question: QuestionView;
  /** The present question's number, from 1. */
  turn: number;
  turns: number;
  /** How many of the answers so far were right. */
  right: number;
  streak: number;
  /** The bolts that the latest answer earned. */
  earned: number;
  /** Null unless it was lost. */
  fault: WordFault | null;
}

export const wordLessonGame: Game<WordLessonSetup, WordLesson, WordLessonAction, WordLessonView> = {
  start: startWordLesson,
  reduce: reduceWordLesson,
  view,
};

function view(lesson: WordLesson): WordLessonView {
  const [room, answers, turns] = [termGame.view(lesson.room), answersIn(lesson), turnsOf(lesson)];
  const [turn, streak] = [lesson.earlier.length + 1, streakOf(answers)];
  const right = answers.filter((attempt) => attempt.right).length;
  return {
    ...{ turn, turns, right, streak },
    room: turn === turns ? { ...room, moment: 'glance' } : room,
    question: viewQuestion(lesson.question, []),
    earned: boltsFor(streak),
    fault: room.outcome === 'lost' ? faultOf(lesson, room, right / turns) : null,
  };
}

function faultOf(lesson: WordLesson, room: TermView, shareRight: number): WordFault {
  const { slips, students } = lesson.room;
  if (shareRight < ENOUGH_RIGHT) return 'missed';
  if (room.bolts >= room.sleepingSeats.length) return 'unspent';
  const slow = lesson.lateSteps * students.length;
  // Snoring follows from any other mistake, and would hide it.
  return worstOf({ ...slips, snored: 0, slow }) ?? 'close';
}

/** How each word that has been asked went. One that was right first time stays so when it comes round again. */
export function firstTriesIn(lesson: WordLesson): WordOutcome[] {
  const answers = answersIn(lesson);
  return lesson.cards.map(entryKey).flatMap((word): WordOutcome[] => {
    const own = answers.filter((attempt) => attempt.word === word);
    const rightAt = own.findIndex(({ right }) => right);
    const wrong = (rightAt < 0 ? own : own.slice(0, rightAt)).flatMap((miss) => miss.wrong);
    const grade = rightAt < 0 ? 'not-yet' : rightAt === 0 ? 'first' : 'later';
    return own.length > 0 ? [{ word, grade, wrong }] : [];
  });
}
