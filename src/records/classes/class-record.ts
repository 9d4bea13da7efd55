import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import { shownName, type SchoolClass } from '@/engine/people/people';
import { count, moment, validItemsOf } from '@/protocol/schemas';
import { keyText } from '@/shared/boxes/secrets-save';
import type { RecordSize } from '@/shared/storage/backup-log';
import { optionalId, optionalText, unchanged, type SaveFormat } from '@/shared/storage/save-format';

/** A picture as IndexedDB keeps it: bytes, which every browser stores, rather than a Blob. */
export interface Photo {
  id: string;
  /** A JPEG. */
  bytes: ArrayBuffer;
}

/** A name from elsewhere. Accents that do not compose make it longer than a reader would count. */
export const nameText = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH * 4));

export const personSchema = v.pipe(
  v.object({
    id: v.string(),
    given: optionalText,
    family: optionalText,
    preferred: optionalText,
    nickname: optionalText,
    note: optionalText,
    pronouns: optionalText,
    memo: optionalText,
    username: optionalText,
    schoolId: optionalText,
    group: optionalText,
    emailHash: optionalText,
    photoId: optionalId,
  }),
  v.check((read) => shownName(read) !== ''),
);

const collection = v.object({
  seed: keyText,
  code: v.string(),
  expiresAt: moment,
  fetchedTo: count,
  onServer: validItemsOf(count),
  newer: v.optional(v.array(count)),
  unread: v.fallback(count, 0),
});

export const classFormat: SaveFormat<SchoolClass> = {
  key: 'classes',
  migrations: [unchanged],
  schema: v.object({
    id: v.string(),
    name: optionalText,
    people: validItemsOf(personSchema),
    meId: optionalId,
    overruled: validItemsOf(v.object({ personId: v.string(), mark: count })),
    beforeEdits: validItemsOf(personSchema),
    arrivals: validItemsOf(personSchema),
    collection: v.fallback(v.nullable(collection), null),
  }),
};

export const photoFormat: SaveFormat<Photo> = {
  key: 'photos',
  migrations: [],
  schema: v.object({ id: v.string(), bytes: v.instance(ArrayBuffer) }),
};

export const classSize = ({ id, people }: SchoolClass): RecordSize => ({ id, size: people.length });
