import * as v from 'valibot';
import { union } from '@/engine/collections';
import { furtherOn, gameToKeep, standingOfStudy } from '@/engine/progress';
import { textUpTo } from '@/engine/schemas';
import type { Study } from '@/engine/study/study';
import { validItemsOf } from '@/protocol/schemas';
import { studyEntries } from '@/shared/questions/study-schema';
import {
  optionalId,
  unchanged,
  type GameSave,
  type MergedFormat,
} from '@/shared/storage/save-format';
import { assignmentSchema } from './homework-record';

/** Where a result goes. Null with no server. */
export const boxSchema = v.nullable(v.object({ id: textUpTo(64), code: textUpTo(20) }));

const received = v.object({
  id: v.string(),
  assignment: assignmentSchema,
  box: boxSchema,
  /** The child on this device whose slip it came for. It may differ from her classmates'. */
  pupilId: v.optional(v.string()),
});

const attempt = v.object({
  id: v.string(),
  homeworkId: v.string(),
  name: v.string(),
  pupilId: v.optional(v.string()),
  /** The teacher's own, which is not handed in. */
  isTrial: v.optional(v.boolean()),
  /** Packed, for each way to play that has been finished. */
  marks: v.array(v.string()),
  /** The encrypted result, once every way to play has been finished. */
  sealed: optionalId,
});

/** Homework as a pupil's device keeps it, so that it can be done offline. */
export type ReceivedHomework = v.InferOutput<typeof received>;
/** One child's attempt at one homework. */
export type HomeworkAttempt = v.InferOutput<typeof attempt>;

export interface PupilWork extends GameSave {
  given: ReceivedHomework[];
  /** The latest at the end. */
  goes: HomeworkAttempt[];
  /** The unfinished game of each attempt, under that attempt's id. */
  studies: Study[];
}

export const keyOfGiven = ({ id, pupilId = '' }: ReceivedHomework): string => `${id} ${pupilId}`;

export const pupilWorkFormat: MergedFormat<PupilWork> = {
  key: 'pupil-work',
  migrations: [unchanged],
  schema: v.object({
    given: validItemsOf(received),
    goes: validItemsOf(attempt),
    studies: validItemsOf(v.object(studyEntries)),
    playingIn: optionalId,
  }),
  merge: (mine, theirs) => ({
    ...mine,
    given: union(mine.given, theirs.given, keyOfGiven),
    goes: union(
      mine.goes,
      theirs.goes,
      ({ id }) => id,
      (own, other) => furtherOn(own, other, ({ marks }) => [marks.length]),
    ),
    studies: union(
      mine.studies,
      theirs.studies,
      ({ id }) => id,
      (own, other) => (own.way === other.way ? gameToKeep(own, other, standingOfStudy) : own),
    ),
  }),
};
