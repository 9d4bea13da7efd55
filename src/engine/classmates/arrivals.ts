import { judgeName } from './name-match';
import { detailOf, nameKey, shownName, withDetails, type Person } from './people';

/** What a pupil's profile may change. The name on the teacher's list stays. */
const PROFILE = ['photoId', 'preferred', 'note'] as const;

/** Whom a profile may be from: those with just that name, or else those who answer to it. */
export function candidatesFor(arrival: Person, people: readonly Person[]): Person[] {
  const namesOf = (person: Person): string[] => [detailOf(person, 'name'), shownName(person)];
  const [names, keys] = [namesOf(arrival), namesOf(arrival).map(nameKey)];
  const same = people.filter((one) => namesOf(one).some((name) => keys.includes(nameKey(name))));
  return same.length > 0
    ? same
    : people.filter((one) => names.some((name) => judgeName(name, one, people) !== 'wrong'));
}

/** What the pupil left blank is kept. */
export function withProfile(person: Person, arrival: Person): Person {
  const given = PROFILE.filter((detail) => arrival[detail]);
  return withDetails(person, given, arrival);
}
