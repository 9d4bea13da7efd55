import * as v from 'valibot';
import { byId } from '../collections';
import { characters, MAX_NAME_LENGTH, tidy, wordsIn } from '../letters';

const text = v.fallback(v.string(), '');
const fileId = v.fallback(v.nullable(v.string()), null);

const fields = v.object({
  id: v.string(),
  given: text,
  family: text,
  /** Stands in for the given name everywhere but the editor. */
  preferred: text,
  nickname: text,
  /** How to say the name. */
  note: text,
  pronouns: text,
  /** The teacher's own aid to memory. No list fills it, and no pupil or class file sees it. */
  memo: text,
  username: text,
  schoolId: text,
  group: text,
  /** Only for recognising the person in a later file; the address itself is never kept. */
  emailHash: text,
  photoId: fileId,
  /** A recording of the name. */
  nameVoiceId: fileId,
  /** A recording without the name, to know the person by. */
  greetingId: fileId,
});

export type Person = v.InferOutput<typeof fields>;

/** Any detail may be missing, so long as there is a name to show. */
export const personSchema = v.pipe(
  fields,
  v.check((person) => shownName(person) !== ''),
);

export interface SchoolClass {
  id: string;
  name: string;
  people: Person[];
  /** The person who marked "this is me". */
  meId: string | null;
  /** Details that the teacher has changed or removed, so that no file brings them back. */
  overruled: TeacherEdit[];
  /** Profiles as they were before each pupil's edit, oldest first, until the teacher has looked. */
  beforeEdits: Person[];
  /** Profiles from pupils' own phones, until the teacher approves or discards them. */
  arrivals: Person[];
  collection: ProfileBox | null;
  /** From then on it is offered nowhere, but keeps all that it has. */
  archivedAt?: number;
  /** The groups that Today and Practice, and Pick someone, keep to. Empty is everyone. */
  practiceGroup?: string;
  askGroup?: string;
}

/** The box on the server that pupils are sending their profiles to. */
export interface ProfileBox {
  /** Its keys derive from this. */
  seed: string;
  code: string;
  expiresAt: number;
  /** The number of the last message fetched. */
  fetchedTo: number;
  /** The numbers of those that have been fetched and not yet deleted. */
  onServer: number[];
  /** The numbers of those that a later version made, which wait on the server for an update. */
  newer?: number[];
  /** How many could not be read. */
  unread: number;
}

export interface TeacherEdit {
  personId: string;
  /** A checksum of the detail and its value. */
  mark: number;
}

export const VOICES = ['nameVoiceId', 'greetingId'] as const;
export type Voice = (typeof VOICES)[number];
/** The details that are ids of files, which are kept beside the class and never change. */
export const MEDIA = ['photoId', ...VOICES] as const;
export type Medium = (typeof MEDIA)[number];

/** What can be said to have changed about a person. */
const DETAILS = [
  'name',
  'preferred',
  'nickname',
  'note',
  'pronouns',
  ...MEDIA,
  'username',
  'schoolId',
  'group',
  'emailHash',
] as const;
export type Detail = (typeof DETAILS)[number];

type Named = Pick<Person, 'given' | 'family' | 'preferred' | 'username'>;

export const MAX_PEOPLE = 2000;
/** With more people than this, a class has search, and its new faces come shuffled. */
export const LONG_CLASS = 20;

export function newPerson(id: string, known: Partial<Person> = {}): Person {
  return { ...v.getFallbacks(fields), ...known, id };
}

export function newClass(id: string, name: string, people: Person[]): SchoolClass {
  return {
    id,
    name,
    people,
    meId: null,
    overruled: [],
    beforeEdits: [],
    arrivals: [],
    collection: null,
  };
}

/** Those who can be asked by this clue: all who have it but the player, unless that leaves nobody. */
export function withClue(
  { people, meId }: Pick<SchoolClass, 'people' | 'meId'>,
  clue: 'photoId' | 'greetingId',
): Person[] {
  const having = people.filter((person) => person[clue] !== null);
  return having.length > 1 ? having.filter(({ id }) => id !== meId) : having;
}

export function withFaces(schoolClass: Pick<SchoolClass, 'people' | 'meId'>): Person[] {
  return withClue(schoolClass, 'photoId');
}

export function mediaIdsOf(people: readonly Person[]): string[] {
  return people.flatMap((person) => MEDIA.flatMap((detail) => person[detail] ?? []));
}

export function detailOf(person: Person, detail: Detail): string {
  return detail === 'name' ? tidy(`${person.given} ${person.family}`) : (person[detail] ?? '');
}

export function changedDetails(before: Person, after: Person): Detail[] {
  return DETAILS.filter((detail) => detailOf(before, detail) !== detailOf(after, detail));
}

/** The person with these details taken from another version of them. */
export function withDetails(person: Person, details: readonly Detail[], from: Person): Person {
  const keys = details.flatMap((detail) =>
    detail === 'name' ? (['given', 'family'] as const) : detail,
  );
  return { ...person, ...Object.fromEntries(keys.map((key) => [key, from[key]])) };
}

/** Splits a whole name. `Family, Given` is turned round; otherwise the first word is given. */
export function splitName(whole: string): Pick<Person, 'given' | 'family'> {
  const comma = whole.indexOf(',');
  const [before, after] = [tidy(whole.slice(0, comma)), tidy(whole.slice(comma + 1))];
  if (comma >= 0 && before && after) return { given: after, family: before };
  const [given = '', ...rest] = tidy(whole.replaceAll(',', ' ')).split(' ');
  return { given, family: rest.join(' ') };
}

/** A preferred name without the family name, which people and school systems often put in it. */
export function withoutFamily(preferred: string, family: string): string {
  if (!preferred.includes(' ')) return preferred;
  const surnames = wordsIn(family);
  const isFamily = (text: string): boolean =>
    /\p{L}/u.test(text) && wordsIn(text).every((word) => surnames.includes(word));
  const words = tidy(preferred.includes(',') ? splitName(preferred).given : preferred).split(' ');
  const end = words.findIndex((_, at) => at > 0 && isFamily(words.slice(at).join(' ')));
  if (end > 0) return words.slice(0, end).join(' ');
  return (words[0] === family && words.length > 1 ? words.slice(1) : words).join(' ');
}

/** What goes before the family name wherever the person is shown. */
export function calledName({ given, family, preferred }: Omit<Named, 'username'>): string {
  return withoutFamily(preferred, family) || given;
}

export function shownName(person: Named): string {
  return tidy(`${calledName(person)} ${person.family}`) || person.username;
}

/** A first name, and as much of the family name as tells her from a classmate who has it too. */
export function shortName(person: Person, people: Person[]): string {
  const first = calledName(person) || shownName(person);
  const alike = people.filter((other) => other !== person && calledName(other) === first);
  if (alike.length === 0) return first;
  const initial = [...person.family][0] ?? '';
  return alike.some(({ family }) => family.startsWith(initial))
    ? shownName(person)
    : `${first} ${initial}`;
}

/** The person with a correction to the name that is shown. A given name that is not shown stays. */
export function withShownName(person: Person, name: string): Person {
  const called = calledName(person);
  const { given, family } =
    called && name.startsWith(`${called} `) && !name.includes(',')
      ? { given: called, family: name.slice(called.length + 1) }
      : splitName(name);
  if (!person.preferred || !person.given) return { ...person, given, family, preferred: '' };
  return { ...person, family, preferred: given === person.given ? '' : given };
}

/** A key shared by a name's rotations, so `Ruiz Ana` is Ana Ruiz. Ana Gil Paz is not Ana Paz Gil. */
export function nameKey(name: string): string {
  const words = wordsIn(name.slice(0, 2 * MAX_NAME_LENGTH));
  const turns = words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(' '));
  return turns.sort()[0] ?? '';
}

export function nameFault(name: string): 'blank' | 'too-long' | null {
  return name === '' ? 'blank' : characters(name).length > MAX_NAME_LENGTH ? 'too-long' : null;
}

/** Applies only what was changed from `before` to `after`, so that changes made elsewhere stay. */
export function withChanges(people: Person[], before: Person[], after: Person[]): Person[] {
  const [was, is] = [byId(before), byId(after)];
  const kept = people.flatMap((person) => {
    const [old, next] = [was.get(person.id), is.get(person.id)];
    if (!old) return [next ?? person];
    if (!next) return [];
    const changes = Object.entries(next).filter(
      ([key, value]) => old[key as keyof Person] !== value,
    );
    return [{ ...person, ...Object.fromEntries(changes) }];
  });
  const present = byId(people);
  return [...kept, ...after.filter(({ id }) => !was.has(id) && !present.has(id))];
}
