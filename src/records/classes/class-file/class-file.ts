import * as v from 'valibot';
import { calledName, MAX_PEOPLE, type SchoolClass } from '@/engine/people/people';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';
import { nameText, type Photo } from '../class-record';
import { base64Of, sentVoices, voicesToSend } from '../sent-voices';

const schema = v.object({
  name: nameText,
  people: v.pipe(
    v.array(
      v.object({
        given: nameText,
        family: nameText,
        nickname: nameText,
        note: nameText,
        pronouns: v.optional(nameText),
        photo: v.nullable(v.string()),
        ...sentVoices.entries,
      }),
    ),
    v.maxLength(MAX_PEOPLE),
  ),
});

/** A class to give to someone else. Each photo is a JPEG in base64. */
type ClassFile = v.InferOutput<typeof schema>;

export type ClassToSave = SchoolClass & { photos: Photo[]; withPronouns: boolean };

export const classFileFormat: SaveFormat<ClassFile> = {
  key: 'class',
  migrations: [unchanged],
  schema,
};

/** Only what the games show: no ID, e-mail hash or group, and no name that was replaced. */
export function classFileOf({ name, people, photos, withPronouns }: ClassToSave): ClassFile {
  return {
    name,
    people: people.map((person) => ({
      given: calledName(person) || (person.family ? '' : person.username),
      family: person.family,
      nickname: person.nickname,
      note: person.note,
      ...(withPronouns && { pronouns: person.pronouns }),
      photo: base64Of(person.photoId, photos) ?? null,
      ...voicesToSend(person, photos),
    })),
  };
}
