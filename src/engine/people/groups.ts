import { tidy } from '../letters';
import type { Person } from './people';

/** A person's `group` names each that they are in: `Red, Choir`. */
export function groupsOf({ group }: Pick<Person, 'group'>): string[] {
  return [...new Set(group.split(/[,;]/).map(tidy).filter(Boolean))];
}

/** A class's groups, by name. One that everybody is in is only the class itself. */
export function groupsIn(people: readonly Person[]): string[] {
  const all = people.flatMap(groupsOf);
  return [...new Set(all)]
    .filter((name) => all.filter((one) => one === name).length < people.length)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** Null is the whole class. */
export function inGroup(people: readonly Person[], group: string | null): Person[] {
  return people.filter((person) => group === null || groupsOf(person).includes(group));
}
