import { fold } from '@/engine/letters';
import { indexBy } from '@/engine/people/index-by';
import type { Medium, Person } from '@/engine/people/people';
import { hashEmail } from '../roster/email-hash';
import { PICTURE_EXTENSION, pathParts } from './names';

export interface Candidate {
  key: string;
  person: Omit<Person, 'id' | Medium>;
  otherIds: string[];
  photoFile: string;
}

/** How letters are spelt out where a file name must be ASCII. */
const SPELT_OUT: Partial<Record<string, string>> = {
  ä: 'ae',
  æ: 'ae',
  å: 'aa',
  ö: 'oe',
  ø: 'oe',
  œ: 'oe',
  ü: 'ue',
  ß: 'ss',
  þ: 'th',
};

/** Runs of letters and runs of digits. */
export function wordsOf(text: string): string[] {
  return fold(text.replace(/['’ʼ`]/g, '')).match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

const unpadded = (id: string): string => id.replace(/^0+(?=\d)/, '');

/** Finds the items that have a key. The empty key finds nothing. */
function finderOf<T>(items: T[], keysOf: (item: T) => string[]): (key: string) => T[] {
  const index = indexBy(items, keysOf);
  return (key) => (key && index.get(key)) || [];
}

function nameKeys({ person: { given, preferred, family, username } }: Candidate): string[] {
  const names = [given, preferred || given].map((first) => `${first} ${family}`.toLowerCase());
  const spelt = names.map((name) => name.replace(/\P{ASCII}/gu, (c) => SPELT_OUT[c] ?? c));
  // Every rotation, since a list with whole names does not say where the family name starts.
  const rotations = [...new Set([...names, ...spelt])]
    .map(wordsOf)
    .flatMap((words) => words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join('')));
  // With other separators, a username is no better evidence than a name.
  const login = wordsOf(username);
  return login.length > 1 ? [...rotations, login.join('')] : rotations;
}

const idKeys = ({ person, otherIds }: Candidate): string[] =>
  [person.schoolId, ...otherIds].map(wordsOf).flatMap((words) => [words.join('-'), words.join('')]);

export interface PeopleLookup {
  named: (words: string[]) => Candidate[];
  withId: (words: string[]) => Candidate[];
  /** By username or e-mail, as written. */
  withAccount: (text: string) => Candidate[];
}

export function lookUpPeople(people: Candidate[]): PeopleLookup {
  const names = finderOf(people, nameKeys);
  const ids = finderOf(people, idKeys);
  const shortIds = finderOf(people, (one) => idKeys(one).map(unpadded));
  const usernames = finderOf(people, ({ person }) => [fold(person.username)]);
  const emails = finderOf(people, ({ person }) => [person.emailHash]);
  return {
    named: (words) => (/\p{L}/u.test(words.join('')) ? names(words.join('')) : []),
    withId: (words) => {
      const id = words.join('-');
      const padded = id.startsWith('0') ? ids(id) : [];
      return padded.length > 0 ? padded : shortIds(unpadded(id));
    },
    withAccount: (text) => {
      const byEmail = text.includes('@') ? emails(hashEmail(text)) : [];
      return byEmail.length > 0 ? byEmail : usernames(fold(text.trim()));
    },
  };
}

const withoutQuery = (address: string): string => address.replace(/^(https?:[^?]*)\?.*/, '$1');

/** A path with its extension, and without. */
const spellings = (parts: string[]): string[] => [
  parts.join('/'),
  parts.join('/').replace(PICTURE_EXTENSION, ''),
];

/** Finds the rows that name a file. A higher `closeness`, below 1, is a fuller match. */
export function lookUpFiles<T>(
  rows: T[],
  fileOf: (row: T) => string,
): (path: string) => { rows: T[]; closeness: number } {
  const partsOf = (row: T): string[] => pathParts(fold(withoutQuery(fileOf(row).trim())));
  const whole = finderOf(rows, (row) => spellings(partsOf(row)));
  const byName = finderOf(rows, (row) => spellings(partsOf(row).slice(-1)));
  const named = rows.map(partsOf).filter((parts) => parts.length > 0);
  const folders = new Set(named.map((parts) => parts.slice(0, -1).join('/')));
  return (path) => {
    const parts = pathParts(fold(path.trim())).slice(-4);
    const tries = parts.flatMap((_, at) => spellings(parts.slice(at)).map(whole));
    // Where the rows tell folders apart, a file in some other folder is some other file.
    if (parts.length === 1 || folders.size === 1) {
      tries.push(...spellings(parts.slice(-1)).map(byName));
    }
    const at = tries.findIndex((found) => found.length > 0);
    return { rows: tries[at] ?? [], closeness: (2 * parts.length - at + 2) / 12 };
  };
}
