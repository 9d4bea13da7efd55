import { groupBy } from '@/engine/collections';
import { wordsIn } from '@/engine/letters';
import { groupsIn, groupsOf, groupText } from '@/engine/people/groups';
import { indexBy } from '@/engine/people/index-by';
import { nameKey, shownName, type TeacherEdit, type Person } from '@/engine/people/people';
import { recognise, type ImportRow } from './merge';

/** A group that fewer of a class have is a guest's, and not the class's own. */
const USUAL_SHARE = 0.1;

/** A key shared by `8A`, `8a` and `8 A`. */
const keyOf = (group: string): string => wordsIn(group).join('');

/** Someone in no group has the empty key. */
function keysOf(person: Person): string[] {
  const keys = groupsOf(person).map(keyOf);
  return keys.length > 0 ? keys : [''];
}

export const isInAny = (keys: Set<string>, person: Person): boolean =>
  keysOf(person).some((key) => keys.has(key));

/** As `7A` and `1º ESO` do, it names a class, of which a pupil has one, and not a part of one. */
const namesClass = (group: string): boolean => /^\d/.test(group);

const nameOf = ({ person }: ImportRow): string => nameKey(shownName(person));

/**
 * Which of a file's groups the class is. Groups are renamed each year, so this goes by where the
 * class's people are, and by name only as far as they bear it out. Null if the file is all the class's.
 */
export function ownGroups(
  present: ImportRow[],
  incoming: ImportRow[],
  overruled: TeacherEdit[],
): Set<string> | null {
  const listed = indexBy(incoming, ({ person }) => keysOf(person));
  listed.delete('');
  if (present.length === 0 || listed.size < 2) return null;
  const pairs = [...recognise(present, incoming, overruled)];
  const stored = indexBy(present, ({ person }) => keysOf(person));
  if (pairs.length === 0 && stored.get('')?.length === present.length) return null;

  const found = indexBy(pairs, ([, next]) => keysOf(next.person));
  const own = [...listed].filter(([group, rows]) => {
    const members = found.get(group) ?? [];
    const isUsual = (stored.get(group)?.length ?? 0) >= USUAL_SHARE * present.length;
    const stays = members.some(([known]) => keysOf(known.person).includes(group));
    return (
      members.length > Math.min(rows.length, pairs.length) / 2 ||
      (isUsual && (stays || pairs.length === 0))
    );
  });
  return new Set(['', ...own.map(([group]) => group)]);
}

/** Leaves out the other groups of a list that covers more than the class. */
function withoutOtherGroups(
  present: ImportRow[],
  rows: ImportRow[],
  own: Set<string>,
  overruled: TeacherEdit[],
): ImportRow[] {
  const taken = rows.filter(({ leftOut }) => !leftOut);
  // Someone in two groups has a row for each, of which only the first is taken.
  const alsoOwn = new Set(
    rows.filter((row) => row.leftOut === 'duplicate' && isInAny(own, row.person)).map(nameOf),
  );
  const isOwn = (row: ImportRow): boolean => isInAny(own, row.person) || alsoOwn.has(nameOf(row));
  const others = new Set(taken.filter((row) => !isOwn(row)));
  // A class can hold people from other groups. One who has moved out of its own group has left it.
  for (const [known, next] of recognise(present, [...taken.filter(isOwn), ...others], overruled)) {
    if (known.person.group === '' || !isInAny(own, known.person)) others.delete(next);
  }
  return rows.map((row) => (others.has(row) ? { ...row, leftOut: 'other-group' } : row));
}

const mayBeOne = ({ person: a }: ImportRow, { person: b }: ImportRow): boolean =>
  (['schoolId', 'username', 'emailHash'] as const).every(
    (key) => !a[key] || !b[key] || a[key].toLowerCase() === b[key].toLowerCase(),
  );

/** A whole name that comes again in another group is taken for the same pupil, unless both are classes. */
function withRepeatsMarked(rows: ImportRow[]): ImportRow[] {
  const named = rows.filter(({ leftOut, person }) => !leftOut && person.family && person.group);
  const repeats = new Set(
    [...groupBy(named, ({ person }) => shownName(person)).values()].flatMap((same) => {
      const groups = same.map(({ person }) => keyOf(person.group));
      const isOne =
        new Set(groups).size === same.length &&
        groups.filter(namesClass).length < 2 &&
        same.every((one) => same.every((other) => mayBeOne(one, other)));
      return isOne ? same.slice(1) : [];
    }),
  );
  return rows.map((row) => (repeats.has(row) ? { ...row, leftOut: 'duplicate' } : row));
}

/** Gives each pupil the groups of all her rows, each spelt as it first is in the list. */
function withGroupsJoined(rows: ImportRow[], own: Set<string> | null): ImportRow[] {
  const spellings = groupBy(
    rows.flatMap(({ person }) => groupsOf(person)),
    keyOf,
  );
  const repeats = groupBy(
    rows.filter(({ leftOut }) => leftOut === 'duplicate'),
    nameOf,
  );
  return rows.map((row) => {
    if (row.leftOut) return row;
    const same = [row, ...(repeats.get(nameOf(row)) ?? []).filter((one) => mayBeOne(row, one))];
    const all = same
      .flatMap(({ person }) => groupsOf(person))
      .map((group) => (keyOf(group) && spellings.get(keyOf(group))?.[0]) || group);
    const here = all.filter((group) => !own || own.has(keyOf(group)) || !namesClass(group));
    return { ...row, person: { ...row.person, group: groupText(here.length > 0 ? here : all) } };
  });
}

/** One file's rows as this class takes them. `corrected` puts back those that the teacher wants. */
export function rowsForClass(
  present: ImportRow[],
  listed: ImportRow[],
  overruled: TeacherEdit[],
  corrected: (row: ImportRow) => ImportRow,
): ImportRow[] {
  const rows = withRepeatsMarked(listed);
  const taken = rows.filter(({ leftOut }) => !leftOut);
  const own = ownGroups(present, taken, overruled);
  const kept = own ? withoutOtherGroups(present, rows, own, overruled) : rows;
  return withGroupsJoined(kept.map(corrected), own);
}

/** A file replaces a pupil's class, and the groups that it names. Her others, as made by hand, stay. */
export function groupKeeper(
  people: Person[],
  listed: ImportRow[],
): (known: Person, next: Person) => Person {
  const named = new Set(listed.flatMap(({ person }) => keysOf(person)));
  const staying = groupsIn(people).filter((one) => !named.has(keyOf(one)) && !namesClass(one));
  return (known, next) => {
    const before = groupsOf(known);
    const after = new Set([...groupsOf(next), ...before.filter((one) => staying.includes(one))]);
    const isSame = before.length === after.size && before.every((one) => after.has(one));
    return { ...next, group: isSame ? known.group : groupText([...after]) };
  };
}
