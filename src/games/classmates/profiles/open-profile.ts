import { tidy } from '@/engine/letters';
import { nameFault, newPerson, shownName, splitName, type Person } from '@/engine/people/people';
import type { BoxMessage } from '@/protocol/boxes';
import type { Photo } from '@/records/classes/class-record';
import { shrinkPhoto } from '@/records/classes/images';
import { voicesFrom } from '@/records/classes/sent-voices';
import type { BoxKeys } from '@/shared/boxes/box-keys';
import { openMessage } from '@/shared/boxes/sealing';
import { newId } from '@/shared/browser/chance';
import { fromBase64 } from '@/shared/files/base64';
import { profileFormat } from './formats';

/** A message that could not be read has no person. */
export interface OpenedProfile {
  seq: number;
  person?: Person;
  media?: Photo[];
  /** A later version made it, and can read it. */
  isNewer?: boolean;
}

export const arrivalId = (code: string, seq: number): string => `${code}-${seq}`;

/** Anyone with the code can send anything, so the photo is made again and the name is checked. */
export async function openProfile(
  { seq, sealed }: BoxMessage,
  code: string,
  keys: BoxKeys,
): Promise<OpenedProfile> {
  const profile = openMessage(profileFormat, sealed, keys);
  if (typeof profile === 'string') return { seq, isNewer: profile === 'newer' };
  const { ids, recordings } = voicesFrom(profile);
  const person = newPerson(arrivalId(code, seq), {
    ...ids,
    ...splitName(profile.name),
    preferred: tidy(profile.preferred),
    nickname: tidy(profile.nickname),
    note: tidy(profile.note),
    pronouns: tidy(profile.pronouns),
  });
  if (!person.given || nameFault(shownName(person))) return { seq };
  if (profile.photo === null) return { seq, person, media: recordings };
  try {
    const photo = { id: newId(), bytes: await shrinkPhoto(new Blob([fromBase64(profile.photo)])) };
    return { seq, person: { ...person, photoId: photo.id }, media: [photo, ...recordings] };
  } catch {
    return { seq };
  }
}
