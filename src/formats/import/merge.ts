import { fold } from '../../engine/letters';
import { shownName, tidy, type Person } from '../../engine/people';
import type { LeftOut } from '../roster/listed-people';

/** One person on their way into a class. `person.id` stays the same as the preview is redone. */
export interface Arrival {
  person: Person;
  otherIds: string[];
  photoFile: string;
  leftOut: LeftOut | 'by-you' | null;
  /** The line of the list that they came from. */
  line: number | null;
}

/** A shorter ID may be a row number, which two lists would give to different people. */
const TELLING_ID_LENGTH = 4;

export function arrival(person: Person): Arrival {
  return { person, otherIds: [], photoFile: '', leftOut: null, line: null };
}

export function nameWords(name: string): string[] {
  return fold(name).match(/[\p{L}\p{M}\d]+/gu) ?? [];
}

const plainId = (id: string): string => id.toLowerCase().replace(/^0+(?=.)/, '');
const idsOf = ({ person, otherIds }: Arrival): string[] =>
  [person.schoolId, ...otherIds].filter(Boolean).map(plainId);

/** What the person can be recognised by, the surest first. */
function marksOf(one: Arrival): string[] {
  const { emailHash, username, given, family } = one.person;
  const names = [`${given} ${family}`, shownName(one.person)];
  return [
    ...idsOf(one).map((id) => `id ${id}`),
    emailHash && `email ${emailHash}`,
    username && `user ${username.toLowerCase()}`,
    ...names.map((name) => name.trim() && `name ${nameWords(name).sort().join(' ')}`),
  ].filter(Boolean);
}

function isSame(known: Arrival, next: Arrival, mark: string): boolean {
  const [a, b] = [known.person, next.person];
  if (mark.startsWith('name ')) {
    // Had their IDs or addresses been the same, they would not be compared by name.
    return !(a.schoolId && b.schoolId) && !(a.emailHash && b.emailHash);
  }
  if (!mark.startsWith('id ') || mark.length - 'id '.length >= TELLING_ID_LENGTH) return true;
  return [a.given, a.family].some(
    (part) => part && [b.given, b.family].map(fold).includes(fold(part)),
  );
}

/** What the file says replaces what was known, and what it leaves blank is kept. */
function updated(known: Person, next: Person): Person {
  const said = Object.entries(next).filter(([, value]) => value);
  const whole = tidy(`${next.given} ${next.family}`);
  // The same name again must not undo a corrected split, or become the given name if preferred.
  const sameName = ['', tidy(`${known.given} ${known.family}`), shownName(known)].includes(whole);
  const { given, family } = sameName ? known : next;
  return { ...known, ...Object.fromEntries(said), given, family, id: known.id };
}

/** Adds the people of one file: those already here are updated, and the rest go at the end. */
export function merge(present: Arrival[], incoming: Arrival[]): Arrival[] {
  const byMark = new Map<string, Set<Arrival>>();
  for (const known of present.filter(({ leftOut }) => !leftOut)) {
    for (const mark of marksOf(known)) byMark.set(mark, (byMark.get(mark) ?? new Set()).add(known));
  }

  const updates = new Map<Arrival, Arrival>();
  const recognised = new Set<Arrival>();
  // Names go last, so that a namesake cannot take the place of someone known by their ID.
  for (const byName of [false, true]) {
    for (const next of incoming.filter((one) => !one.leftOut && !recognised.has(one))) {
      const [known] = marksOf(next)
        .filter((mark) => mark.startsWith('name ') === byName)
        .flatMap((mark) =>
          [...(byMark.get(mark) ?? [])].filter(
            (one) => !updates.has(one) && isSame(one, next, mark),
          ),
        );
      if (!known) continue;
      recognised.add(next);
      updates.set(known, {
        ...next,
        person: updated(known.person, next.person),
        otherIds: [...idsOf(known), ...next.otherIds],
        photoFile: next.photoFile || known.photoFile,
      });
    }
  }
  return [
    ...present.map((known) => updates.get(known) ?? known),
    ...incoming.filter((next) => !recognised.has(next)),
  ];
}
