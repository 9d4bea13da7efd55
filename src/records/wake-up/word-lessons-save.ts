import * as v from 'valibot';
import { union } from '@/engine/collections';
import { gameToKeep, type GameStanding } from '@/engine/progress';
import { pick } from '@/engine/questions/pick';
import { quiz } from '@/engine/questions/quiz';
import { isInStep, type WordLesson } from '@/engine/wake-up/with-words/word-lesson';
import { amount, count, validItemsOf } from '@/protocol/schemas';
import { studyEntries } from '@/shared/questions/study-schema';
import { optionalId, type GameSave, type MergedFormat } from '@/shared/storage/save-format';
import { termLessonSchema } from './second-term-save';

export interface WordLessonsSave extends GameSave {
  /** At most one for each pack, category or attempt at homework, the last played at the end. */
  lessons: WordLesson[];
}

const room = termLessonSchema.entries;

const lesson = v.object({
  key: v.string(),
  packId: v.optional(v.string()),
  edition: count,
  timed: v.boolean(),
  cards: studyEntries.cards,
  question: v.union([quiz.schema, pick.schema]),
  earlier: studyEntries.earlier,
  room: v.object({
    ...room,
    setup: v.intersect([room.setup, v.object({ withWords: v.literal(true) })]),
  }),
  elapsedMs: amount,
  answeredAt: v.object({ ms: amount, step: count }),
  lateSteps: count,
});

const standingOf = ({ room, earlier, elapsedMs }: WordLesson): GameStanding => ({
  id: room.setup.seed,
  isOver: room.outcome !== null,
  progress: [earlier.length, room.second, elapsedMs],
});

export const wordLessonsFormat: MergedFormat<WordLessonsSave> = {
  key: 'word-lessons',
  migrations: [],
  schema: v.object({
    lessons: validItemsOf(
      v.pipe(
        lesson,
        v.check((one) => isInStep(one)),
      ),
    ),
    playingIn: optionalId,
  }),
  merge: (mine, theirs) => ({
    ...mine,
    lessons: union(
      mine.lessons,
      theirs.lessons,
      ({ key }) => key,
      (own, other) => gameToKeep(own, other, standingOf),
    ),
  }),
};
