import * as v from 'valibot';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { texts, textUpTo } from '@/engine/schemas';
import { count, moment } from '@/protocol/schemas';
import { senderSchema } from '@/records/pupils/pupils-save';
import { keyText } from '@/shared/boxes/secrets-save';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';
import { assignmentSchema, type Assignment } from './homework-record';
import { boxSchema, type ReceivedHomework } from './pupil-work-save';

/** What homework sends between devices. */

/** In the pupils' link, or as the content of a box. */
export const assignmentFormat: SaveFormat<Assignment> = {
  key: 'homework-link',
  migrations: [unchanged],
  schema: assignmentSchema,
};

/** Follows the fingerprint in a short link, as the server is not told the class and group. */
export const forWhomFormat: SaveFormat<{ name: string }> = {
  key: 'for-whom-link',
  migrations: [],
  schema: v.object({ name: textUpTo(200) }),
};

/** What one pupil has to do. It only ever travels sealed to her slip. */
export const pupilListFormat: SaveFormat<{
  homework: Omit<ReceivedHomework, 'id'>[];
  isReplaced: boolean;
}> = {
  key: 'pupil-list',
  migrations: [],
  schema: v.object({
    homework: v.array(v.object({ assignment: assignmentSchema, box: boxSchema })),
    isReplaced: v.boolean(),
  }),
};

export const weekSchema = v.object({
  /** Each group's, with a `tagOf` each slip that it is for. */
  homework: v.array(
    v.object({ assignment: assignmentSchema, box: boxSchema, tags: v.array(textUpTo(10)) }),
  ),
  /** A `pupil-list` for each child who has work of her own. */
  sealed: v.array(v.string()),
});
export type Week = v.InferOutput<typeof weekSchema>;

/** One link for a whole class, where no server tells each pupil what is hers. */
export const weekLinkFormat: SaveFormat<Week> = {
  key: 'week-link',
  migrations: [],
  schema: weekSchema,
};

/** What this device last put in the box of the slip with this id. */
export const listsSentFormat: SaveFormat<{ id: string; checksum: number; at: number }> = {
  key: 'lists-sent',
  migrations: [],
  schema: v.object({ id: v.string(), checksum: count, at: moment }),
};

const result = v.object({
  /** Of the attempt, so that it counts once by whichever ways it arrives. */
  id: textUpTo(40),
  name: v.pipe(
    textUpTo(MAX_NAME_LENGTH),
    v.check((name) => tidy(name) !== ''),
  ),
  /** By the pupil's clock. */
  at: moment,
  marks: v.array(v.string()),
  sender: v.optional(senderSchema),
});

export type Result = v.InferOutput<typeof result>;

/** It only ever travels sealed. */
export const resultFormat: SaveFormat<Result> = {
  key: 'result',
  migrations: [unchanged],
  schema: result,
};

export interface ResultLink {
  homeworkId: string;
  sealed: string;
}

export const resultLinkFormat: SaveFormat<ResultLink> = {
  key: 'result-link',
  migrations: [],
  schema: v.object({ homeworkId: v.string(), sealed: v.string() }),
};

/** The private link that 0.2.0 made. It opens this one homework, and no other of the teacher's. */
export const reportLinkFormat: SaveFormat<{ seed: string }> = {
  key: 'report-link',
  migrations: [],
  schema: v.object({ seed: keyText }),
};

const listing = v.object({
  label: v.string(),
  classId: v.nullable(v.string()),
  pupilIds: v.optional(texts),
  groups: v.optional(texts),
});

export type Listing = v.InferOutput<typeof listing>;

/** A sealed line in the box that lists a teacher's homework. */
export const listingFormat: SaveFormat<Listing> = {
  key: 'listing',
  migrations: [unchanged],
  schema: listing,
};

/** How far this device has read the list with this id, since opening each line is slow. */
export const listingsReadFormat: SaveFormat<{ id: string; fetchedTo: number }> = {
  key: 'listings-read',
  migrations: [],
  schema: v.object({ id: v.string(), fetchedTo: count }),
};
