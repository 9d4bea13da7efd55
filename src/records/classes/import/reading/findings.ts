import * as v from 'valibot';
import { personSchema } from '@/engine/people/people';
import { languageTag, validItemsOf } from '@/protocol/schemas';
import { photoFormat, type Photo } from '@/records/classes/class-record';
import type { RefusalReason } from '@/shared/files/refusal';
import { rosterSchema } from '../roster/meanings';

const text = v.string();
const photo = photoFormat.schema;

const list = v.object({
  id: text,
  file: text,
  roster: rosterSchema,
  /** The meanings as the reader found them. The user may have changed the roster's since. */
  guessed: rosterSchema.entries.meanings,
  /** How a file that was not Unicode was read. */
  readAs: v.exactOptional(v.object({ codePage: text, language: languageTag })),
});

/** A photo file, or a place in a PDF roster, which may have a name and no picture. */
const foundPhoto = v.object({
  id: text,
  path: text,
  /** Stored under the same id. */
  photo: v.nullable(photo),
  name: v.nullable(text),
  caption: v.array(text),
});

/** Whose a photo file is. `file` has its folder, and each is '' where the index does not say. */
const indexRow = v.object({ file: text, id: text, given: text, family: text, group: text });

/** All that was read from the files that a user picked, before any of it is put together. */
export const findingsSchema = v.object({
  lists: validItemsOf(list),
  photos: validItemsOf(foundPhoto),
  /** Those that someone saved as a file. */
  classes: validItemsOf(
    v.object({ name: text, people: v.array(personSchema), photos: v.array(photo) }),
  ),
  index: validItemsOf(indexRow),
  /** A file that could not be read is no work to keep. */
  skipped: validItemsOf<{ file: string; reason: RefusalReason }>(v.never()),
});

export type Findings = v.InferOutput<typeof findingsSchema>;
export type FoundList = v.InferOutput<typeof list>;
export type FoundPhoto = v.InferOutput<typeof foundPhoto>;
export type IndexRow = v.InferOutput<typeof indexRow>;

export function joinFindings(...all: Partial<Findings>[]): Findings {
  return {
    lists: all.flatMap(({ lists = [] }) => lists),
    photos: all.flatMap(({ photos = [] }) => photos),
    classes: all.flatMap(({ classes = [] }) => classes),
    index: all.flatMap(({ index = [] }) => index),
    skipped: all.flatMap(({ skipped = [] }) => skipped),
  };
}

export function picturesIn({ photos, classes }: Findings): Photo[] {
  return [
    ...photos.flatMap(({ photo }) => photo ?? []),
    ...classes.flatMap((found) => found.photos),
  ];
}
