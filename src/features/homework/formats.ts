import * as v from 'valibot';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { textUpTo } from '@/engine/schemas';
import { count, moment } from '@/protocol/schemas';
import { assignmentSchema, type Assignment } from '@/records/homework/homework-record';
import { keyText } from '@/shared/boxes/secrets-save';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';

/** What homework sends between devices. */

/** In the pupils' link, or as the content of a box. */
export const assignmentFormat: SaveFormat<Assignment> = {
  key: 'homework-link',
  migrations: [unchanged],
  schema: assignmentSchema,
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
});

export type Result = v.InferOutput<typeof result>;

/** It only ever travels sealed. */
export const resultFormat: SaveFormat<Result> = { key: 'result', migrations: [], schema: result };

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

export interface Listing {
  label: string;
  classId: string | null;
}

/** A sealed line in the box that lists a teacher's homework. */
export const listingFormat: SaveFormat<Listing> = {
  key: 'listing',
  migrations: [],
  schema: v.object({ label: v.string(), classId: v.nullable(v.string()) }),
};

/** How far this device has read the list with this id, since opening each line is slow. */
export const listingsReadFormat: SaveFormat<{ id: string; fetchedTo: number }> = {
  key: 'listings-read',
  migrations: [],
  schema: v.object({ id: v.string(), fetchedTo: count }),
};
