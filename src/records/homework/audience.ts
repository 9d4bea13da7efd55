import { groupsOf } from '@/engine/people/groups';
import type { Person, SchoolClass } from '@/engine/people/people';
import type { Report } from '@/records/results/report-record';

/** Whom homework is for, within one class. */
export interface Audience {
  classId: string;
  /** Null for the whole class. */
  groups: string[] | null;
  /** Besides those groups. */
  personIds: string[];
}

export function pupilsIn({ people }: SchoolClass, { groups, personIds }: Audience): Person[] {
  return people.filter(
    (person) =>
      !groups ||
      personIds.includes(person.id) ||
      groupsOf(person).some((name) => groups.includes(name)),
  );
}

export function audienceOf({ groups, pupilIds = [] }: Report, schoolClass: SchoolClass): Audience {
  const whole = { classId: schoolClass.id, groups: groups ?? null, personIds: [] };
  const inGroups = new Set(pupilsIn(schoolClass, whole));
  const singles = schoolClass.people.filter(
    (one) => pupilIds.includes(one.id) && !inGroups.has(one),
  );
  return { ...whole, personIds: singles.map(({ id }) => id) };
}

/** `7B · Red`. It never names a pupil. */
export const nameOfAudience = (className: string, groups: string[] | null | undefined): string =>
  [className, groups?.join(', ')].filter(Boolean).join(' · ').slice(0, 200);
