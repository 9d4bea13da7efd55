import { byId } from '../collections';
import { peopleFinder } from '../people/name-match';
import {
  detailOf,
  MEDIA,
  shownName,
  withDetails,
  type Person,
  type SchoolClass,
} from '../people/people';

/** What a pupil's profile may change. The name on the teacher's list stays. */
export const PROFILE_TEXTS = ['preferred', 'nickname', 'note', 'pronouns'] as const;
const PROFILE = [...MEDIA, ...PROFILE_TEXTS] as const;

export interface WaitingProfile {
  profile: Person;
  /** What it replaced, if it was filled in on this device and so is in the class already. */
  before?: Person;
}

/** Those filled in on this device, one for each pupil, then those from phones. */
export function waitingProfiles({ people, beforeEdits, arrivals }: SchoolClass): WaitingProfile[] {
  const replaced = byId(beforeEdits);
  const edited = people.map((profile) => ({ profile, before: replaced.get(profile.id) }));
  return [...edited.filter(({ before }) => before), ...arrivals.map((profile) => ({ profile }))];
}

/** Undoes a pupil's latest edit. An earlier one then waits for review. */
export function withoutLastEdit(schoolClass: SchoolClass, personId: string): SchoolClass {
  const { people, beforeEdits } = schoolClass;
  const before = byId(beforeEdits).get(personId);
  if (!before) return schoolClass;
  return {
    ...schoolClass,
    people: people.map((one) => (one.id === personId ? withDetails(one, PROFILE, before) : one)),
    beforeEdits: beforeEdits.filter((one) => one !== before),
  };
}

/** Whom a profile may be from, by its name or else by its preferred name. */
export function candidatesFor(arrival: Person, people: readonly Person[]): Person[] {
  const find = peopleFinder(people);
  const named = (name: string): Person[] => find(name).people;
  const found = named(detailOf(arrival, 'name'));
  return found.length > 0 ? found : named(shownName(arrival));
}

/** What the pupil left blank is kept. */
export function withProfile(person: Person, arrival: Person): Person {
  const given = PROFILE.filter((detail) => arrival[detail]);
  return withDetails(person, given, arrival);
}
