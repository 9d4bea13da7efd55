import { keepLast } from '@/engine/collections';
import { SMALLEST_PACK } from '@/engine/stars';
import { seatingOf } from '@/engine/wake-up/second-term/lesson';
import type { ToolMove } from '@/engine/wake-up/second-term/moves';
import { reachOf } from '@/engine/wake-up/second-term/tools';
import {
  answersIn,
  isTimed,
  type WordLessonAction,
  type WordLessonSetup,
} from '@/engine/wake-up/with-words/word-lesson';
import { wordLessonGame } from '@/engine/wake-up/with-words/word-lesson-view';
import { noteAnswer } from '@/records/journal/answers';
import { earnStars } from '@/records/stars/earn';
import { wordLessonsFormat } from '@/records/wake-up/word-lessons-save';
import { gameStore } from '@/shared/play/game-store';
import type { MoveResult } from '../second-term/use-moves';

export const wordLessonStore = gameStore({
  game: wordLessonGame,
  format: wordLessonsFormat,
  gamesIn: ({ lessons }) => lessons,
  withGames: (save, lessons) => ({
    ...save,
    lessons: keepLast(lessons, 3, ({ room }) => !room.outcome),
  }),
  keyOf: ({ key }) => key,
  clock: {
    elapsedMs: (lesson) => (isTimed(lesson) ? lesson.elapsedMs : null),
    tick: (at): WordLessonAction => ({ type: 'tick', at }),
  },
  onMove({ after, action, now }) {
    const { packId, edition, cards, earlier, question, room } = after;
    // A teacher's trial of homework has no pack, and leaves no trace.
    if (!packId) return;
    const attempt = action.type === 'answer' && answersIn(after).at(-1);
    if (attempt) void noteAnswer(packId, question.card, attempt, earlier, now);
    if (room.outcome === 'won' && cards.length >= SMALLEST_PACK)
      earnStars('lesson', String(edition), packId);
  },
});

const { dispatch, gameIn, playTime, use } = wordLessonStore;

export function beginLesson(setup: WordLessonSetup): void {
  wordLessonStore.pause();
  wordLessonStore.start(setup);
  wordLessonStore.resume(setup.key);
}

export const giveAnswer = (key: string, given: string): boolean =>
  dispatch(key, { type: 'answer', given, at: playTime() });

export const goOn = (key: string): boolean => dispatch(key, { type: 'next', at: playTime() });

export function makeMove(key: string, move: ToolMove): MoveResult | null {
  const at = playTime();
  // A step may have ended that the clock has yet to report.
  dispatch(key, { type: 'tick', at }, 'lazy');
  const room = gameIn(use.getState(), key)?.room;
  if (!room || room.outcome) return null;
  const isMade = dispatch(key, { type: 'use', ...move, at });
  return isMade ? reachOf(move.tool, move.seat, seatingOf(room)) : 'too-dear';
}
