import {
  waitingProfiles,
  withoutLastEdit,
  withProfile,
  type WaitingProfile,
} from '@/engine/classmates/profiles';
import {
  changedDetails,
  MAX_PEOPLE,
  withChanges,
  type Person,
  type SchoolClass,
} from '@/engine/people/people';
import type { Photo } from '@/records/classes/class-record';
import { changeClass } from '@/records/classes/classes';
import { Refusal } from '@/shared/files/refusal';
import { recordGoneError } from '@/shared/storage/database';

/** A profile filled in on this device takes effect at once. What it replaces is kept for the review. */
export function saveProfile(
  classId: string,
  person: Person,
  profile: Person,
  photos: Photo[],
): Promise<void> {
  return changeClass(
    classId,
    ({ people, beforeEdits }) => {
      const stored = people.find(({ id }) => id === person.id);
      if (!stored) throw recordGoneError();
      if (changedDetails(person, profile).length === 0) return {};
      return {
        people: withChanges(people, [person], [profile]),
        beforeEdits: [...beforeEdits, stored],
      };
    },
    photos,
  );
}

/** Another tab may have decided first, or changed the profile since it was shown. */
function isWaiting(stored: SchoolClass, shown: WaitingProfile): boolean {
  return waitingProfiles(stored).some((one) => JSON.stringify(one) === JSON.stringify(shown));
}

/** Gives a profile from a phone to someone in the class, or with null adds it as a new person. */
export function approve(
  classId: string,
  waiting: WaitingProfile,
  personId: string | null,
): Promise<void> {
  const { profile, before } = waiting;
  return changeClass(classId, (stored) => {
    const { people, beforeEdits, arrivals } = stored;
    if (!isWaiting(stored, waiting) || (personId && !people.some(({ id }) => id === personId)))
      throw recordGoneError();
    if (before) return { beforeEdits: beforeEdits.filter(({ id }) => id !== profile.id) };
    if (!personId && people.length >= MAX_PEOPLE) throw new Refusal('too-many-people');
    // A restored backup can bring back a profile that was added before.
    const to = personId ?? people.find(({ id }) => id === profile.id)?.id;
    return {
      people: to
        ? people.map((one) => (one.id === to ? withProfile(one, profile) : one))
        : [...people, profile],
      arrivals: arrivals.filter(({ id }) => id !== profile.id),
    };
  });
}

export function discard(classId: string, shown: WaitingProfile[]): Promise<void> {
  return changeClass(classId, (stored) => {
    const edited = shown.filter((one) => one.before && isWaiting(stored, one));
    const { people, beforeEdits } = edited
      .map(({ profile }) => profile.id)
      .reduce(withoutLastEdit, stored);
    const sent = new Set(shown.flatMap(({ profile, before }) => (before ? [] : profile.id)));
    return { people, beforeEdits, arrivals: stored.arrivals.filter(({ id }) => !sent.has(id)) };
  });
}
