import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import { personSchema, shownName, type SchoolClass } from '@/engine/people/people';
import { count, moment, validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { keyText } from '@/shared/boxes/secrets-save';
import { optionalId, optionalText, unchanged } from '@/shared/storage/save-format';

export { photoFormat, type Photo } from '@/shared/pictures/photo-record';

/** A name from elsewhere. Accents that do not compose make it longer than a reader would count. */
export const nameText = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH * 4));

const collection = v.object({
  seed: keyText,
  code: v.string(),
  expiresAt: moment,
  fetchedTo: count,
  onServer: validItemsOf(count),
  newer: v.optional(v.array(count)),
  unread: v.fallback(count, 0),
});

const groupName = v.fallback(v.optional(v.string()), undefined);

export const classFormat: RecordFormat<SchoolClass> = {
  key: 'classes',
  migrations: [unchanged, unchanged],
  nameOf: ({ name }) => name,
  editable: ['name'],
  // Next year's 7B has the same name and other people.
  isAlike(one, other) {
    const names = new Set(one.people.map(shownName));
    const inBoth = other.people.filter((person) => names.has(shownName(person)));
    return one.name === other.name && inBoth.length * 2 >= other.people.length;
  },
  lists: {
    people: { keyOf: ({ id }) => id, nameOf: shownName, keepsOrder: true },
    overruled: { keyOf: ({ personId, mark }) => `${personId} ${mark}` },
    beforeEdits: { keyOf: ({ id }) => id, editedWhole: true },
    arrivals: { keyOf: ({ id }) => id, staysDeleted: true },
  },
  schema: v.object({
    id: v.string(),
    name: optionalText,
    people: validItemsOf(personSchema),
    meId: optionalId,
    overruled: validItemsOf(v.object({ personId: v.string(), mark: count })),
    beforeEdits: validItemsOf(personSchema),
    arrivals: validItemsOf(personSchema),
    collection: v.fallback(v.nullable(collection), null),
    archivedAt: v.fallback(v.optional(moment), undefined),
    practiceGroup: groupName,
    askGroup: groupName,
  }),
};
