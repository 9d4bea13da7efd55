import { peopleFinder } from '../people/name-match';
import { detailOf, shownName, withDetails, type Person } from '../people/people';

/** What a pupil's profile may change. The name on the teacher's list stays. */
const PROFILE = ['photoId', 'preferred', 'note'] as const;

/** Whom a profile may be from, by its name or else by its preferred name. */
export function candidatesFor(arrival: Person, people: readonly Person[]): Person[] {
  const named = peopleFinder(people);
  const found = named(detailOf(arrival, 'name'));
  return found.length > 0 ? found : named(shownName(arrival));
}

/** What the pupil left blank is kept. */
export function withProfile(person: Person, arrival: Person): Person {
  const given = PROFILE.filter((detail) => arrival[detail]);
  return withDetails(person, given, arrival);
}
