import { fold } from '@/engine/letters';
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

/** Values by key, where several may share one. The empty key holds nothing. */
class Shelf<T> {
  private readonly values = new Map<string, T[]>();

  add(key: string, value: T): void {
    const values = this.values.get(key);
    if (!values && key !== '') this.values.set(key, [value]);
    else if (values && values.at(-1) !== value) values.push(value);
  }

  get(key: string): T[] {
    return this.values.get(key) ?? [];
  }
}

function nameKeys({ given, preferred, family }: Candidate['person']): string[] {
  const names = [given, preferred || given].map((first) => `${first} ${family}`.toLowerCase());
  const spelt = names.map((name) => name.replace(/\P{ASCII}/gu, (c) => SPELT_OUT[c] ?? c));
  // Every rotation, since a list with whole names does not say where the family name starts.
  return [...new Set([...names, ...spelt])]
    .map(wordsOf)
    .flatMap((words) => words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join('')));
}

export interface PeopleLookup {
  named: (words: string[]) => Candidate[];
  withId: (words: string[]) => Candidate[];
  /** By username or e-mail, as written. */
  withAccount: (text: string) => Candidate[];
}

export function lookUpPeople(people: Candidate[]): PeopleLookup {
  const shelf = (): Shelf<Candidate> => new Shelf();
  const [names, ids, shortIds, usernames, emails] = [shelf(), shelf(), shelf(), shelf(), shelf()];
  for (const candidate of people) {
    const { person, otherIds } = candidate;
    for (const key of nameKeys(person)) names.add(key, candidate);
    const username = wordsOf(person.username);
    // With other separators, a username is no better evidence than a name.
    if (username.length > 1) names.add(username.join(''), candidate);
    for (const words of [person.schoolId, ...otherIds].map(wordsOf)) {
      for (const id of [words.join('-'), words.join('')]) {
        ids.add(id, candidate);
        shortIds.add(unpadded(id), candidate);
      }
    }
    usernames.add(fold(person.username), candidate);
    emails.add(person.emailHash, candidate);
  }
  return {
    named: (words) => (/\p{L}/u.test(words.join('')) ? names.get(words.join('')) : []),
    withId: (words) => {
      const id = words.join('-');
      const padded = id.startsWith('0') ? ids.get(id) : [];
      return padded.length > 0 ? padded : shortIds.get(unpadded(id));
    },
    withAccount: (text) => {
      const byEmail = text.includes('@') ? emails.get(hashEmail(text)) : [];
      return byEmail.length > 0 ? byEmail : usernames.get(fold(text.trim()));
    },
  };
}

/** Finds the rows that name a file. A higher `closeness`, below 1, is a fuller match. */
export function lookUpFiles<T>(
  rows: T[],
  fileOf: (row: T) => string,
): (path: string) => { rows: T[]; closeness: number } {
  const [whole, byName] = [new Shelf<T>(), new Shelf<T>()];
  const folders = new Set<string>();
  const spellings = (parts: string[]): string[] => {
    const path = parts.join('/');
    return [path, path.replace(PICTURE_EXTENSION, '')];
  };
  for (const row of rows) {
    const parts = pathParts(
      fold(
        fileOf(row)
          .trim()
          .replace(/^(https?:[^?]*)\?.*/, '$1'),
      ),
    );
    if (parts.length === 0) continue;
    folders.add(parts.slice(0, -1).join('/'));
    for (const key of spellings(parts)) whole.add(key, row);
    for (const key of spellings(parts.slice(-1))) byName.add(key, row);
  }
  return (path) => {
    const parts = pathParts(fold(path.trim())).slice(-4);
    const tries = parts.flatMap((_, at) => spellings(parts.slice(at)).map((key) => whole.get(key)));
    // Where the rows tell folders apart, a file in some other folder is some other file.
    if (parts.length === 1 || folders.size === 1) {
      tries.push(...spellings(parts.slice(-1)).map((key) => byName.get(key)));
    }
    const at = tries.findIndex((found) => found.length > 0);
    return { rows: tries[at] ?? [], closeness: (2 * parts.length - at + 2) / 12 };
  };
}
