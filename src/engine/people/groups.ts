import { tidy } from '../letters';
import { indexBy } from './index-by';
import type { Person } from './people';

/** A person's `group` names each that they are in: `Red, Choir`. */
export function groupsOf({ group }: Pick<Person, 'group'>): string[] {
  return [...new Set(group.split(/[,;]/).map(tidy).filter(Boolean))];
}

/** A class's groups, by name. One that everybody is in is only the class itself. */
export function groupsIn(people: readonly Person[]): string[] {
  return [...indexBy(people, groupsOf)]
    .flatMap(([name, { length }]) => (length < people.length ? name : []))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Null is the whole class. */
export function inGroup(people: readonly Person[], group: string | null): Person[] {
  return people.filter((person) => group === null || groupsOf(person).includes(group));
}

/** A remembered choice, or null if the class no longer has that group. */
export function groupAmong(people: readonly Person[], group: string | undefined): string | null {
  return group ? (groupsIn(people).find((name) => name === group) ?? null) : null;
}

export const groupText = (groups: string[]): string => [...new Set(groups)].join(', ');

/** The group that was called `before`, if any, is now called `name` and has these members. */
export function withGroup(
  people: readonly Person[],
  before: string | null,
  name: string,
  isMember: (person: Person) => boolean,
): Person[] {
  return people.map((person) => {
    const was = groupsOf(person);
    const renamed = was.map((one) => (one === before ? name : one));
    const group = groupText(
      isMember(person) ? [...renamed, name] : renamed.filter((one) => one !== name),
    );
    return group === groupText(was) ? person : { ...person, group };
  });
}
