import { newPerson, shownName, splitName, type Person } from '../../engine/people';
import { lookUpFiles } from '../photos/lookup';
import { matchPhotos } from '../photos/match';
import { listedPeople } from '../roster/listed-people';
import type { FoundList, FoundPhoto, Haul } from './haul';
import { arrival, merge, nameWords, type Arrival } from './merge';

/** What the user has changed in the preview, by person id. A photo's id names a new person. */
export type Edits = Partial<Record<string, Edit>>;

export interface Edit {
  name?: string;
  included?: boolean;
  photoId?: string | null;
}

/** What would be saved, and what would not. */
export interface Preview {
  people: Person[];
  leftOut: Arrival[];
  unplaced: FoundPhoto[];
  /** Text files that came with named photos and are plainly not their list. */
  strays: FoundList[];
}

const MOST_LINES_OF_A_STRAY = 3;

function listed({ id, roster }: FoundList): Arrival[] {
  return listedPeople(roster).map((one, at) => ({
    ...one,
    person: newPerson(`${id}-${at}`, one.person),
  }));
}

function matches({ photos, index }: Haul, arrivals: Arrival[]): Map<string, string> {
  const clues = photos.filter(({ photo }) => photo).map((found) => ({ ...found, key: found.id }));
  const candidates = arrivals.map((one) => ({ ...one, key: one.person.id }));
  return matchPhotos(clues, candidates, index);
}

function isStray(list: FoundList, haul: Haul): boolean {
  const { headers, rows } = list.roster;
  const slight = !headers && rows.length <= MOST_LINES_OF_A_STRAY && list.file !== '';
  return slight && haul.photos.some(({ name }) => name) && matches(haul, listed(list)).size === 0;
}

function edited(one: Arrival, { name, included }: Edit = {}): Arrival {
  const renamed = name === undefined ? {} : { ...splitName(name), preferred: '' };
  const leftOut = included === undefined ? one.leftOut : included ? null : 'by-you';
  return { ...one, person: { ...one.person, ...renamed }, leftOut };
}

/** With no list, photos name their own people. One that might be of someone already here does not. */
function namedByPhotos(photos: FoundPhoto[], { index }: Haul, present: Arrival[]): Arrival[] {
  const inIndex = lookUpFiles(index, ({ file }) => file);
  const known = present.map(({ person }) => nameWords(`${person.given} ${shownName(person)}`));
  const taken = new Set<string>();
  return photos.flatMap(({ id, path, name, caption, photo }) => {
    const [row] = inIndex(path).rows;
    const names = row?.family ? { given: row.given, family: row.family } : splitName(name ?? '');
    const person = newPerson(id, {
      ...names,
      schoolId: row?.id ?? '',
      group: row?.group ?? '',
      photoId: photo && id,
    });
    const words = nameWords(shownName(person));
    // A roster or an index can list namesakes. Two files of one name are more often one person.
    const repeated = caption.length === 0 && !row && taken.has(words.join(' '));
    const doubtful = known.some((other) => words.every((word) => other.includes(word)));
    taken.add(words.join(' '));
    return words.length === 0 || repeated || doubtful ? [] : [arrival(person)];
  });
}

/** Puts a haul together with the people that the class already has. */
export function preview(existing: Person[], haul: Haul, edits: Edits): Preview {
  const strays = haul.lists.filter((list) => isStray(list, haul));
  const lists = haul.lists.filter((list) => !strays.includes(list));
  const sources = [...haul.classes.map(({ people }) => people.map(arrival)), ...lists.map(listed)];
  const edit = (one: Arrival): Arrival => edited(one, edits[one.person.id]);
  const fromLists = sources.reduce(merge, existing.map(arrival)).map(edit);

  // Those left out take part too, so that a teacher's photo goes out with the teacher.
  const matched = matches(
    haul,
    fromLists.filter(({ leftOut }) => leftOut !== 'duplicate'),
  );
  const photoOf = new Map([...matched].map(([photoId, personId]) => [personId, photoId]));
  const spare = haul.photos.filter(({ id }) => !matched.has(id));
  const named = lists.length > 0 ? [] : namedByPhotos(spare, haul, fromLists);
  const namedIds = new Set(named.map(({ person }) => person.id));
  const namedByUser = haul.photos
    .filter(({ id }) => edits[id]?.name && !namedIds.has(id))
    .map(({ id }) => arrival(newPerson(id, { photoId: id })));

  const placedByUser = new Set(Object.values(edits).map((one) => one?.photoId));
  const arrivals = [...fromLists, ...[...named, ...namedByUser].map(edit)].map((one) => {
    const { id, photoId: own } = one.person;
    const found = photoOf.get(id) ?? own;
    const chosen = edits[id]?.photoId;
    const photoId = chosen !== undefined ? chosen : placedByUser.has(found) ? null : found;
    return { ...one, person: { ...one.person, photoId } };
  });

  const held = new Set(
    arrivals.filter(({ leftOut }) => leftOut !== 'by-you').map(({ person }) => person.photoId),
  );
  return {
    people: arrivals.filter(({ leftOut }) => !leftOut).map(({ person }) => person),
    leftOut: arrivals.filter(({ leftOut }) => leftOut),
    unplaced: haul.photos.filter(({ id, photo }) => photo && !held.has(id)),
    strays,
  };
}

/** Gives a photo to one person, taking it from anyone whom the user gave it to before. */
export function placePhoto(edits: Edits, photoId: string, personId: string): Edits {
  const others = Object.entries(edits).map(([id, edit]): [string, Edit | undefined] => [
    id,
    edit?.photoId === photoId ? { ...edit, photoId: null } : edit,
  ]);
  return { ...Object.fromEntries(others), [personId]: { ...edits[personId], photoId } };
}

/** Makes a new person of a photo, under the photo's own id. */
export function namePhoto(edits: Edits, photoId: string, name: string): Edits {
  return placePhoto({ ...edits, [photoId]: { name, included: true } }, photoId, photoId);
}
