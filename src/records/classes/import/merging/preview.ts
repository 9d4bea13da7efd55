import { byId } from '@/engine/collections';
import { wordsIn } from '@/engine/letters';
import {
  changedDetails,
  newPerson,
  shownName,
  splitName,
  withDetails,
  withShownName,
  type Person,
  type SchoolClass,
} from '@/engine/people/people';
import { checksumOfDetail, checksumOfName, type PhotoSums } from '@/records/classes/teacher-edits';
import { lookUpFiles } from '../photos/lookup';
import { matchPhotos } from '../photos/match';
import type { FoundList, FoundPhoto, Findings } from '../reading/findings';
import { listedPeople } from '../roster/listed-people';
import type { Edit, Edits } from './edits';
import { groupKeeper, isInAny, ownGroups, rowsForClass } from './groups';
import { rowOf, merge, type ImportRow } from './merge';

/** The class that files are added to. `sums` has its photos and those in the files. */
export interface Existing extends Pick<SchoolClass, 'people' | 'overruled'> {
  sums: PhotoSums;
}

export interface Change {
  before: Person;
  after: Person;
  refused: boolean;
}

/** What would be saved, and what would not. */
export interface Preview {
  people: Person[];
  /** Of people who are in the class already. */
  changes: Change[];
  /** Those in the class whom none of the lists has. They stay unless they are removed. */
  unlisted: Person[];
  leftOut: ImportRow[];
  unplaced: FoundPhoto[];
  /** Whether saving would drop a photo that the teacher has not done away with before. */
  dropsPhotos: boolean;
  /** Text files that came with named photos and are plainly not their list. */
  strays: FoundList[];
}

const MOST_LINES_OF_A_STRAY = 3;

function listed({ id, roster }: FoundList): ImportRow[] {
  return listedPeople(roster).map((one, at) => ({
    ...one,
    person: newPerson(`${id}-${at}`, one.person),
  }));
}

function matches({ photos, index }: Findings, rows: ImportRow[]): Map<string, string> {
  const clues = photos.filter(({ photo }) => photo).map((found) => ({ ...found, key: found.id }));
  const candidates = rows.map((one) => ({ ...one, key: one.person.id }));
  return matchPhotos(clues, candidates, index);
}

/** By the names as corrected, and then as listed, so that a correction costs nobody their photo. */
function matchesOfEither(
  found: Findings,
  corrected: ImportRow[],
  asListed: ImportRow[],
): Map<string, string> {
  // Those left out take part too, so that a teacher's photo goes out with the teacher.
  const among = (rows: ImportRow[]): Map<string, string> =>
    matches(
      found,
      rows.filter(({ leftOut }) => leftOut !== 'duplicate'),
    );
  const matched = among(corrected);
  const owners = new Set(matched.values());
  for (const [photoId, personId] of matched.size < found.photos.length ? among(asListed) : [])
    if (!matched.has(photoId) && !owners.has(personId)) matched.set(photoId, personId);
  return matched;
}

function isStray(list: FoundList, found: Findings): boolean {
  const { headers, rows } = list.roster;
  const slight = !headers && rows.length <= MOST_LINES_OF_A_STRAY && list.file !== '';
  return slight && found.photos.some(({ name }) => name) && matches(found, listed(list)).size === 0;
}

function edited(
  one: ImportRow,
  { name, included, photoId = one.person.photoId }: Edit = {},
): ImportRow {
  const renamed = name === undefined ? one.person : withShownName(one.person, name);
  const leftOut = included === undefined ? one.leftOut : included ? null : 'by-you';
  return { ...one, person: { ...renamed, photoId }, leftOut };
}

/** With no list, photos name their own people. One that might be of someone already here does not. */
function namedByPhotos(
  photos: FoundPhoto[],
  { index }: Findings,
  present: ImportRow[],
): ImportRow[] {
  const inIndex = lookUpFiles(index, ({ file }) => file);
  const known = present.map(({ person }) => wordsIn(`${person.given} ${shownName(person)}`));
  const indexed = index.map(({ given, family, group, id }) =>
    rowOf(newPerson('', { given, family, group, schoolId: id })),
  );
  const own = ownGroups(present, indexed, []);
  const taken = new Set<string>();
  return photos.flatMap(({ id, path, name, caption, photo }): ImportRow[] => {
    const [row] = inIndex(path).rows;
    const names = row?.family ? { given: row.given, family: row.family } : splitName(name ?? '');
    const person = newPerson(id, {
      ...names,
      schoolId: row?.id ?? '',
      group: row?.group ?? '',
      photoId: photo && id,
    });
    const words = wordsIn(shownName(person));
    // A roster or an index can list namesakes. Two files of one name are more often one person.
    const repeated = caption.length === 0 && !row && taken.has(words.join(' '));
    const doubtful = known.some((other) => words.every((word) => other.includes(word)));
    taken.add(words.join(' '));
    if (words.length === 0 || repeated || doubtful) return [];
    return [{ ...rowOf(person), leftOut: own && !isInAny(own, person) ? 'other-group' : null }];
  });
}

/** Leaves out of a person's update whatever they have already, or the teacher has overruled. */
function newsFor(known: Person, next: Person, { overruled, sums }: Existing): Person {
  const stale = changedDetails(known, next).filter((detail) => {
    const mark = checksumOfDetail(next, detail, sums);
    const wasOverruled = overruled.some((one) => one.personId === known.id && one.mark === mark);
    return wasOverruled || mark === checksumOfDetail(known, detail, sums);
  });
  return withDetails(next, stale, known);
}

/** Puts what was found together with the people that the class already has. */
export function preview(existing: Existing, found: Findings, edits: Edits): Preview {
  const { overruled, sums } = existing;
  const known = byId(existing.people);
  const strays = found.lists.filter((list) => isStray(list, found));
  const lists = found.lists.filter((list) => !strays.includes(list));
  const sources = [...found.classes.map(({ people }) => people.map(rowOf)), ...lists.map(listed)];
  const edit = (one: ImportRow): ImportRow => edited(one, edits[one.person.id]);
  const broughtBack = (one: ImportRow): ImportRow =>
    edits[one.person.id]?.included ? { ...one, leftOut: null } : one;
  const inClass = existing.people.map(rowOf);
  const merged = sources
    .map((source) => rowsForClass(inClass, source, overruled, broughtBack))
    .reduce((present, source) => merge(present, source, overruled), inClass);
  // Merging leaves the very same row where a file says nothing of a person.
  const untouched = inClass.filter((one, at) => sources.length > 0 && merged[at] === one);
  const fromLists = merged.map(edit);

  const matched = matchesOfEither(found, fromLists, merged);
  const photoOf = new Map([...matched].map(([photoId, personId]) => [personId, photoId]));
  const spare = found.photos.filter(({ id }) => !matched.has(id));
  const formerOf = new Map(overruled.map(({ personId, mark }) => [mark, personId]));
  const wasCalled = ({ person }: ImportRow): string | undefined =>
    formerOf.get(checksumOfName(person));
  const named = (lists.length > 0 ? [] : namedByPhotos(spare, found, fromLists)).filter(
    (one) => !known.has(wasCalled(one) ?? ''),
  );
  const namedIds = new Set(named.map(({ person }) => person.id));
  const namedByUser = found.photos
    .filter(({ id }) => edits[id]?.name && !namedIds.has(id))
    .map(({ id }) => rowOf(newPerson(id, { photoId: id })));

  const withGroupsKept = groupKeeper(existing.people, sources.flat());
  const placedByUser = new Set(Object.values(edits).map((one) => one?.photoId));
  const rows = [...merged, ...named, ...namedByUser].map((one) => {
    const { id, photoId: own } = one.person;
    const was = known.get(id);
    const found = photoOf.get(id) ?? own;
    const told = {
      ...one.person,
      photoId: placedByUser.has(found) ? (was?.photoId ?? null) : found,
    };
    const removed = !was && wasCalled(one) !== undefined && !known.has(wasCalled(one) ?? '');
    return edit({
      ...one,
      person: was ? withGroupsKept(was, newsFor(was, told, existing)) : told,
      leftOut: one.leftOut ?? (removed ? 'removed' : null),
    });
  });
  const taken = rows.filter(({ leftOut }) => !leftOut).map(({ person }) => person);
  const held = new Set(
    rows.filter(({ leftOut }) => leftOut !== 'by-you').map(({ person }) => person.photoId),
  );
  const stored = new Set(existing.people.flatMap(({ photoId }) => sums.get(photoId ?? '') ?? []));
  const unplaced = found.photos.filter(
    ({ id, photo }) => photo && !held.has(id) && !stored.has(sums.get(id) ?? -1),
  );
  const isRefused = ({ id }: Person): boolean => edits[id]?.refused ?? false;

  return {
    people: taken.map((person) => (isRefused(person) && known.get(person.id)) || person),
    changes: taken.flatMap((after) => {
      const before = known.get(after.id);
      const differs = before && changedDetails(before, after).length > 0;
      return differs ? { before, after, refused: isRefused(after) } : [];
    }),
    unlisted: untouched.map(edit).flatMap(({ person, leftOut }) => (leftOut ? [] : person)),
    leftOut: rows
      .filter(({ leftOut }) => leftOut)
      .sort((a, b) => Number(a.leftOut === 'other-group') - Number(b.leftOut === 'other-group')),
    unplaced,
    dropsPhotos: unplaced.some(
      ({ id }) => !formerOf.has(checksumOfDetail(newPerson(id, { photoId: id }), 'photoId', sums)),
    ),
    strays,
  };
}
