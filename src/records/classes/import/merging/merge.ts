import { groupBy } from '@/engine/collections';
import { wordsIn } from '@/engine/letters';
import { indexBy } from '@/engine/people/index-by';
import { isCloseTo } from '@/engine/people/name-match';
import {
  detailOf,
  nameKey,
  shownName,
  type TeacherEdit,
  type Person,
} from '@/engine/people/people';
import { checksumOfName } from '@/records/classes/teacher-edits';
import type { LeftOutReason } from '../roster/left-out';

/** One person on their way into a class. `person.id` stays the same as the preview is redone. */
export interface ImportRow {
  person: Person;
  otherIds: string[];
  photoFile: string;
  leftOut: LeftOutReason | 'other-group' | 'by-you' | 'removed' | null;
  /** The line of the list that they came from. */
  line: number | null;
}

/** A shorter ID may be a row number, which two lists would give to different people. */
const TELLING_ID_LENGTH = 4;

export function rowOf(person: Person): ImportRow {
  return { person, otherIds: [], photoFile: '', leftOut: null, line: null };
}

const plainId = (id: string): string => id.toLowerCase().replace(/^0+(?=.)/, '');
const idsOf = ({ person, otherIds }: ImportRow): string[] =>
  [person.schoolId, ...otherIds].filter(Boolean).map(plainId);

/** What a school knows the person by, the surest first. */
function accountsOf(one: ImportRow): string[] {
  const { emailHash, username } = one.person;
  return [
    ...idsOf(one).map((id) => `id ${id}`),
    emailHash && `email ${emailHash}`,
    username && `user ${username.toLowerCase()}`,
  ].filter(Boolean);
}

function namesOf({ person }: ImportRow): string[] {
  return [detailOf(person, 'name'), shownName(person)].map(nameKey).filter(Boolean);
}

/** Whether one name is the other with words left out. */
function isShortFor(short: Person, long: Person): boolean {
  const words = wordsIn(detailOf(long, 'name'));
  let from = 0;
  return wordsIn(detailOf(short, 'name')).every((word) => (from = words.indexOf(word, from) + 1));
}

const differ = (a: string, b: string): boolean => a !== '' && b !== '' && a !== b;
const isTelling = (account: string): boolean =>
  !account.startsWith('id ') || account.length - 'id '.length >= TELLING_ID_LENGTH;
const sharedAccounts = (known: ImportRow, next: ImportRow): string[] =>
  accountsOf(known).filter((account) => accountsOf(next).includes(account));

const shareTellingId = (known: ImportRow, next: ImportRow): boolean =>
  sharedAccounts(known, next).some((account) => account.startsWith('id ') && isTelling(account));

function haveOtherIds({ person: a }: ImportRow, { person: b }: ImportRow): boolean {
  const ids = [plainId(a.schoolId), plainId(b.schoolId)] as const;
  return differ(...ids) && ids.some((id) => isTelling(`id ${id}`));
}

/** As Kate is for Katherine, or Liz for Elizabeth. */
function mayBeShortFor(a: string, b: string): boolean {
  const [[one = ''], [other = '']] = [wordsIn(a), wordsIn(b)];
  return one.includes(other.slice(0, 3)) || other.includes(one.slice(0, 3));
}

/** Pairs each person in a file with the one whom they already are. Surer evidence goes first. */
export function recognise(
  present: ImportRow[],
  incoming: ImportRow[],
  overruled: TeacherEdit[],
): Map<ImportRow, ImportRow> {
  const formerNames = groupBy(overruled, ({ personId }) => personId);
  const index = indexBy(present, (known) => {
    const former = formerNames.get(known.person.id)?.map(({ mark }) => mark) ?? [];
    return [...accountsOf(known), ...namesOf(known), ...former];
  });
  const find = (keys: (string | number)[]): ImportRow[] =>
    keys.flatMap((key) => index.get(key) ?? []);
  const byName = (next: ImportRow): ImportRow[] =>
    find([...namesOf(next), checksumOfName(next.person)]);

  const pairs = new Map<ImportRow, ImportRow>();
  const waiting = new Set(incoming);
  function pair(
    candidates: (next: ImportRow) => ImportRow[],
    fits: (known: ImportRow, next: ImportRow) => boolean,
  ): void {
    for (const next of waiting) {
      const known = candidates(next).find((one) => !pairs.has(one) && fits(one, next));
      if (known && waiting.delete(next)) pairs.set(known, next);
    }
  }

  pair(byName, (known, next) => sharedAccounts(known, next).length > 0);
  // Where others have kept their IDs, the school has not numbered its pupils afresh.
  const idsHold = [...pairs].some(([known, next]) => shareTellingId(known, next));
  // One known name under another ID is a namesake. Several are a list that was numbered afresh.
  const clashes = [...waiting].filter((next) =>
    byName(next).some((known) => !pairs.has(known) && haveOtherIds(known, next)),
  );
  const renumbered = clashes.length > 1;
  pair(
    byName,
    (known, next) =>
      !differ(known.person.emailHash, next.person.emailHash) &&
      (renumbered || !haveOtherIds(known, next)),
  );
  // An account joins two names only if they could be one person's.
  pair(
    (next) => find(accountsOf(next)),
    (known, next) => {
      const [a, b] = [known.person, next.person];
      const own = sharedAccounts(known, next).filter((one) => find([one]).length === 1);
      const sure = own.filter((one) => isTelling(one) && !(renumbered && one.startsWith('id ')));
      // An address may be a family's, so it does not make Mario a slip for Maria.
      const fits = (name: string): boolean =>
        sure.some((one) =>
          one.startsWith('email ') ? nameKey(name) === nameKey(b.given) : isCloseTo(b.given, name),
        );
      const hasNewGivenName =
        sure.some((one) => one.startsWith('id ')) &&
        a.family !== '' &&
        nameKey(a.family) === nameKey(b.family) &&
        (idsHold || mayBeShortFor(a.given, b.given));
      return (
        hasNewGivenName ||
        (own.length > 0 && (isShortFor(a, b) || isShortFor(b, a))) ||
        [a.given, a.preferred].some((name) => name && fits(name))
      );
    },
  );
  return pairs;
}

/** What the file says replaces what was known, and what it leaves blank is kept. */
function updated(known: Person, next: Person): Person {
  const said = Object.entries(next).filter(([, value]) => value);
  const whole = detailOf(next, 'name');
  // The same name again must not undo a corrected split, or become the given name if preferred.
  const sameName = ['', detailOf(known, 'name'), shownName(known)].includes(whole);
  const { given, family } = sameName ? known : next;
  return { ...known, ...Object.fromEntries(said), given, family, id: known.id };
}

/** Adds the people of one file: those already here are updated, and the rest go at the end. */
export function merge(
  present: ImportRow[],
  incoming: ImportRow[],
  overruled: TeacherEdit[],
): ImportRow[] {
  const taken = ({ leftOut }: ImportRow): boolean => !leftOut;
  const pairs = recognise(present.filter(taken), incoming.filter(taken), overruled);
  const recognised = new Set(pairs.values());
  const joined = present.map((known) => {
    const next = pairs.get(known);
    if (!next) return known;
    // An ID that was replaced may now be someone else's.
    const replaced = differ(plainId(known.person.schoolId), plainId(next.person.schoolId));
    return {
      ...next,
      person: updated(known.person, next.person),
      otherIds: [...(replaced ? [] : idsOf(known)), ...next.otherIds],
      photoFile: next.photoFile || known.photoFile,
    };
  });
  return [...joined, ...incoming.filter((next) => !recognised.has(next))];
}
