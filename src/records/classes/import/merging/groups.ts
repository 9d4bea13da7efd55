import { groupBy } from '@/engine/collections';
import { wordsIn } from '@/engine/letters';
import { nameKey, shownName, type TeacherEdit, type Person } from '@/engine/people/people';
import { recognise, type ImportRow } from './merge';

/** A group that fewer of a class have is a guest's, and not the class's own. */
const USUAL_SHARE = 0.1;

/** A key shared by `8A`, `8a` and `8 A`. */
export const groupOf = ({ group }: Person): string => wordsIn(group).join('');

const byGroup = (rows: ImportRow[]): Map<string, ImportRow[]> =>
  groupBy(rows, ({ person }) => groupOf(person));

/**
 * Which of a file's groups the class is. Groups are renamed each year, so this goes by where the
 * class's people are, and by name only as far as they bear it out. Null if the file is all the class's.
 */
export function ownGroups(
  present: ImportRow[],
  incoming: ImportRow[],
  overruled: TeacherEdit[],
): Set<string> | null {
  const listed = byGroup(incoming);
  listed.delete('');
  if (present.length === 0 || listed.size < 2) return null;
  const pairs = [...recognise(present, incoming, overruled)];
  const stored = byGroup(present);
  if (pairs.length === 0 && stored.get('')?.length === present.length) return null;

  const found = groupBy(pairs, ([, next]) => groupOf(next.person));
  const own = [...listed].filter(([group, rows]) => {
    const members = found.get(group) ?? [];
    const isUsual = (stored.get(group)?.length ?? 0) >= USUAL_SHARE * present.length;
    const stays = members.some(([known]) => groupOf(known.person) === group);
    return (
      members.length > Math.min(rows.length, pairs.length) / 2 ||
      (isUsual && (stays || pairs.length === 0))
    );
  });
  return new Set(['', ...own.map(([group]) => group)]);
}

/** Leaves out the other groups of a list that covers more than the class. */
export function withoutOtherGroups(
  present: ImportRow[],
  rows: ImportRow[],
  overruled: TeacherEdit[],
): ImportRow[] {
  const taken = rows.filter(({ leftOut }) => !leftOut);
  const own = ownGroups(present, taken, overruled);
  if (!own) return rows;

  // Someone in two groups has a row for each, of which only the first is taken.
  const nameOf = ({ person }: ImportRow): string => nameKey(shownName(person));
  const alsoOwn = new Set(
    rows.filter((row) => row.leftOut === 'duplicate' && own.has(groupOf(row.person))).map(nameOf),
  );
  const isOwn = (row: ImportRow): boolean =>
    own.has(groupOf(row.person)) || alsoOwn.has(nameOf(row));
  const others = new Set(taken.filter((row) => !isOwn(row)));
  // A class can hold people from other groups. One who has moved out of its own group has left it.
  for (const [known, next] of recognise(present, [...taken.filter(isOwn), ...others], overruled)) {
    const before = groupOf(known.person);
    if (before === '' || !own.has(before)) others.delete(next);
  }
  return rows.map((row) => (others.has(row) ? { ...row, leftOut: 'other-group' } : row));
}
