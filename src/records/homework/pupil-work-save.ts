import * as v from 'valibot';
import { union } from '@/engine/collections';
import { furtherOn, gameToKeep, standingOfStudy } from '@/engine/progress';
import type { Study } from '@/engine/study/study';
import { validItemsOf } from '@/protocol/schemas';
import { studyEntries } from '@/shared/questions/study-schema';
import {
  optionalId,
  unchanged,
  type GameSave,
  type MergedFormat,
} from '@/shared/storage/save-format';
import { assignmentSchema, type Assignment } from './homework-record';

/** Homework as a pupil's device keeps it, so that it can be done offline. */
export interface ReceivedHomework {
  id: string;
  assignment: Assignment;
  /** Where the result goes. Null with no server. */
  box: { id: string; code: string } | null;
  /** The child on this device whose slip it came for. It may differ from her classmates'. */
  pupilId?: string;
}

/** One child's attempt at one homework. */
export interface HomeworkAttempt {
  id: string;
  homeworkId: string;
  name: string;
  pupilId?: string;
  /** The teacher's own, which is not handed in. */
  isTrial?: boolean;
  /** Packed, for each way to play that has been finished. */
  marks: string[];
  /** The encrypted result, once every way to play has been finished. */
  sealed: string | null;
}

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
    given: validItemsOf(
      v.object({
        id: v.string(),
        assignment: assignmentSchema,
        box: v.nullable(v.object({ id: v.string(), code: v.string() })),
        pupilId: v.optional(v.string()),
      }),
    ),
    goes: validItemsOf(
      v.object({
        id: v.string(),
        homeworkId: v.string(),
        name: v.string(),
        pupilId: v.optional(v.string()),
        isTrial: v.optional(v.boolean()),
        marks: v.array(v.string()),
        sealed: optionalId,
      }),
    ),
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
