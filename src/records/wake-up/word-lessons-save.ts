import * as v from 'valibot';
import { union } from '@/engine/collections';
import { gameToKeep, type GameStanding } from '@/engine/progress';
import { pick } from '@/engine/questions/pick';
import { quiz } from '@/engine/questions/quiz';
import { termLessonSchema } from '@/engine/wake-up/second-term/lesson-schema';
import { isInStep, type WordLesson } from '@/engine/wake-up/with-words/word-lesson';
import { amount, count, validItemsOf } from '@/protocol/schemas';
import { studyEntries } from '@/shared/questions/study-schema';
import { optionalId, type GameSave, type MergedFormat } from '@/shared/storage/save-format';

interface WordLessonsSave extends GameSave {
  /** At most one for each pack, category or attempt at homework, the last played at the end. */
  lessons: WordLesson[];
}

const room = termLessonSchema.entries;

const fields = v.object({
  key: v.string(),
  packId: v.optional(v.string()),
  edition: count,
  timed: v.boolean(),
  cards: studyEntries.cards,
  question: v.union([quiz.schema, pick.schema]),
  earlier: studyEntries.earlier,
  room: v.object({ ...room, setup: v.required(room.setup, ['withWords']) }),
  elapsedMs: amount,
  answeredAt: v.object({ ms: amount, step: count }),
  lateSteps: count,
});

const lesson = v.pipe(
  fields,
  v.check((one) => isInStep(one)),
);

const standingOf = ({ room, earlier, elapsedMs }: WordLesson): GameStanding => ({
  id: room.setup.seed,
  isOver: room.outcome !== null,
  progress: [earlier.length, room.second, elapsedMs],
});

export const wordLessonsFormat: MergedFormat<WordLessonsSave> = {
  key: 'word-lessons',
  migrations: [],
  schema: v.object({ lessons: validItemsOf(lesson), playingIn: optionalId }),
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
