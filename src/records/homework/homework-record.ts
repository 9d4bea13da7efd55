import * as v from 'valibot';
import { cardsFor } from '@/engine/questions/questions';
import { textUpTo } from '@/engine/schemas';
import type { PackEntry } from '@/engine/study/cards';
import { entrySchema } from '@/engine/study/entry-schema';
import { HOMEWORK_WAYS } from '@/engine/study/homework-ways';
import { count, languageTag, moment, supportsSchema, validItemsOf } from '@/protocol/schemas';
import { SET, type RecordFormat } from '@/records/document/record-format';
import { keyText } from '@/shared/boxes/secrets-save';
import { optionalId, unchanged } from '@/shared/storage/save-format';

export const MAX_HOMEWORK_WORDS = 50;
const MOST_PLACES = 1000;

/** All that a pupil is given, in a link or from the server. It is no secret. */
export const assignmentSchema = v.pipe(
  v.object({
    title: textUpTo(200),
    list: v.object({
      language: languageTag,
      hintLanguage: v.optional(languageTag),
      anyAccents: v.optional(v.boolean()),
      capitalsCount: v.optional(v.boolean()),
      entries: v.pipe(v.array(entrySchema), v.maxLength(MAX_HOMEWORK_WORDS)),
    }),
    ways: v.pipe(
      v.array(v.picklist(HOMEWORK_WAYS)),
      v.minLength(1),
      v.maxLength(HOMEWORK_WAYS.length),
    ),
    supports: supportsSchema,
    setAt: moment,
    dueAt: v.nullable(moment),
    /** If it was set from a later date. */
    opensAt: v.optional(moment),
    isClosed: v.optional(v.boolean()),
    /** When it was last corrected. */
    editedAt: v.optional(moment),
    /** Each entry's place in the report and in a result, where that is not its place in this list. */
    places: v.optional(v.array(v.pipe(count, v.maxValue(MOST_PLACES)))),
    /** The class and group. It is never put in a box, where the server could read it. */
    forWhom: v.optional(textUpTo(200)),
    /** With the teacher's secret, this gives the keys. */
    label: textUpTo(40),
    publicKey: keyText,
  }),
  v.check(
    ({ list, ways }) =>
      new Set(ways).size === ways.length && ways.every((way) => cardsFor(list, way).length > 0),
  ),
);

export type Assignment = v.InferOutput<typeof assignmentSchema>;

export const placesOf = ({ places, list }: Assignment): number[] =>
  places ?? [...list.entries.keys()];

/** An entry, and its place in the report if it has one. */
export interface PlacedEntry {
  entry: PackEntry;
  place?: number;
}

export const placedEntries = (assignment: Assignment): PlacedEntry[] =>
  assignment.list.entries.map((entry, at) => ({ entry, place: placesOf(assignment)[at] }));

/** How one child's homework differs from her group's. */
const adjustment = v.object({
  personId: v.string(),
  /** She has only this many of the words. */
  most: v.nullable(count),
  supports: supportsSchema,
  /** The column of the pack that her hints come from. */
  hintColumn: optionalId,
});
export type Adjustment = v.InferOutput<typeof adjustment>;

const schema = v.object({
  /** The fingerprint of its key, and the id of its report. */
  id: v.string(),
  seed: keyText,
  assignment: assignmentSchema,
  /** The pack that it was set from. */
  packId: v.fallback(v.optional(v.string()), undefined),
  /** It is for single pupils, so it reaches them only encrypted to their slips. */
  isPersonal: v.fallback(v.optional(v.boolean()), undefined),
  adjustments: validItemsOf(adjustment),
  /** Of its box. Null if it was set with no server. */
  code: optionalId,
  expiresAt: v.fallback(v.nullable(moment), null),
  /** When its box was found to have closed, with nothing left to fetch. */
  closedAt: v.fallback(v.optional(moment), undefined),
  /** The number of the last message that was fetched. */
  fetchedTo: v.fallback(count, 0),
  /** A checksum of each result that could not be read, so that it is counted once. */
  setAside: validItemsOf(count),
  /** Those of them that did not decrypt, and have been deleted from the server. */
  deleted: validItemsOf(count),
  /** A checksum of each result that a later version made. It waits on the server for an update. */
  newer: validItemsOf(count),
});

/** The teacher's copy. */
export type Homework = v.InferOutput<typeof schema>;

export const homeworkFormat: RecordFormat<Homework> = {
  key: 'homework',
  migrations: [unchanged],
  lists: {
    setAside: SET,
    deleted: SET,
    newer: SET,
    adjustments: { keyOf: ({ personId }) => personId, editedWhole: true },
  },
  schema,
};
