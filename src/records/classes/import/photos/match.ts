import { fold } from '@/engine/letters';
import type { IndexRow } from '../reading/findings';
import { lookUpFiles, lookUpPeople, wordsOf, type Candidate, type PeopleLookup } from './lookup';
import { FILLER, stemOf } from './names';

interface PhotoToMatch {
  key: string;
  path: string;
  /** The lines of text beside a picture in a PDF. */
  caption: string[];
}

/** Everyone whom the best evidence fits. Nobody, when it contradicts itself. */
interface Match {
  people: Candidate[];
  strength: number;
}

/** An index leaves room above it for a matching group (1) and a fuller path (under 1). */
const STRENGTH = { name: 1, id: 2, index: 3, column: 5 };
/** A shorter number among other words may well be a year, a room or a count. */
const MIN_SURE_ID_LENGTH = 5;
const MOST_WORDS = 16;

const union = (lists: Candidate[][]): Candidate[] => [...new Set(lists.flat())];

function combineMatches(byId: Candidate[], byName: Candidate[]): Match | null {
  if (byId.length + byName.length === 0) return null;
  if (byId.length === 0) return { people: byName, strength: STRENGTH.name };
  const people = byId.filter((one) => byName.length === 0 || byName.includes(one));
  return { people, strength: STRENGTH.id };
}

function isPartOfName(words: string[], { person }: Candidate): boolean {
  const own = wordsOf(`${person.given} ${person.preferred} ${person.family}`);
  return words.every((word) => own.includes(word));
}

function matchNameWithId(name: string[], id: string[], find: PeopleLookup): Match | null {
  const [byName, byId] = [find.named(name), find.withId(id)];
  const digits = id.join('');
  if (byId.length > 0) {
    if (byName.length > 0) return combineMatches(byId, byName);
    const filler = digits.length >= MIN_SURE_ID_LENGTH && name.every((word) => FILLER.test(word));
    const fitting = byId.filter((one) => filler || isPartOfName(name, one));
    return combineMatches(fitting, []);
  }
  const confirmed = byName.filter((one) => id.some((word) => find.withId([word]).includes(one)));
  if (confirmed.length > 0) return combineMatches(confirmed, byName);
  if (!id.every((word) => /^\d/.test(word) || FILLER.test(word))) return null;
  // A long number that is not this person's ID may be that of a namesake.
  const isSomeoneElse = /\d{3}/.test(digits) && byName.some(({ person }) => person.schoolId !== '');
  return isSomeoneElse ? null : combineMatches([], byName);
}

function matchText(text: string, find: PeopleLookup): Match | null {
  const words = wordsOf(text);
  const whole = combineMatches(
    union([find.withId(words), find.withAccount(text)]),
    find.named(words),
  );
  if (whole || words.length > MOST_WORDS || text.includes('@')) return whole;
  const matches = words.slice(1).flatMap((_, at) => {
    const [head, tail] = [words.slice(0, at + 1), words.slice(at + 1)];
    return [
      matchNameWithId(head, tail, find) ?? [],
      matchNameWithId(tail, head, find) ?? [],
    ].flat();
  });
  if (matches.length === 0) return null;
  const strength = Math.max(...matches.map((match) => match.strength));
  const best = matches.filter((match) => match.strength === strength);
  return { people: union(best.map((match) => match.people)), strength };
}

/** A name may wrap or fill several cells, so the reading that takes in most lines counts. */
function namedIn(lines: string[], find: PeopleLookup): Candidate[] {
  const words = lines.map((line) => wordsOf(line.replace(/^[^:]*:|\(.*\)|\S*[\d@]\S*/g, '')));
  for (let span = 4; span > 0; span--) {
    const runs = words
      .map((_, at) => words.slice(at, at + span))
      .filter((run) => run.length === span);
    const whole = runs.filter((run) => run.every((line) => line.length > 0));
    const found = union(whole.map((run) => find.named(run.flat())));
    if (found.length > 0) return found;
  }
  return [];
}

function matchCaption(lines: string[], find: PeopleLookup): Match | null {
  const byName = namedIn(lines, find);
  const byId = lines.flatMap((line) =>
    line.split(/[\s:#,;|()<>[\]]+/).map((token) => {
      const found = union([find.withId(wordsOf(token)), find.withAccount(token)]);
      const isSureId = token.length >= MIN_SURE_ID_LENGTH && /[\d@]/.test(token);
      // Weaker evidence can only choose between namesakes, and only from a line of its own.
      const alone = line.replace(/^id\W*/i, '') === token && token.length > 2;
      return found.filter((one) => isSureId || (alone && byName.includes(one)));
    }),
  );
  return combineMatches(union(byId), byName);
}

function matchIndexRow(row: IndexRow, find: PeopleLookup): Match {
  const byId = matchText(row.id, find)?.people ?? [];
  const byName = find
    .named(wordsOf(`${row.given} ${row.family}`))
    .filter(({ person }) => byId.length > 0 || row.id === '' || person.schoolId === '');
  const people = combineMatches(byId, byName)?.people ?? [];
  const inGroup = people.filter(
    ({ person }) => row.group && fold(person.group) === fold(row.group),
  );
  return inGroup.length > 0
    ? { people: inGroup, strength: STRENGTH.index + 1 }
    : { people, strength: STRENGTH.index };
}

/** Photo key to person key, for the photos that fit one person better than any other photo does. */
export function matchPhotos(
  photos: PhotoToMatch[],
  people: Candidate[],
  index: IndexRow[],
): Map<string, string> {
  const find = lookUpPeople(people);
  const inColumn = lookUpFiles(people, ({ photoFile }) => photoFile);
  const inIndex = lookUpFiles(index, ({ file }) => file);

  function matchPhoto({ path, caption }: PhotoToMatch): Match | null {
    if (caption.length > 0) return matchCaption(caption, find);
    const column = inColumn(path);
    if (column.rows.length > 0) {
      return { people: column.rows, strength: STRENGTH.column + column.closeness };
    }
    // An index overrides file names: its files are often numbered, and the numbers are not IDs.
    const { rows, closeness } = inIndex(path);
    const [row] = rows;
    if (!row) return matchText(stemOf(path), find);
    const { id, given, family } = row;
    if (rows.some((r) => r.id !== id || r.given !== given || r.family !== family)) return null;
    const match = matchIndexRow(row, find);
    return { ...match, strength: match.strength + closeness };
  }

  const best = new Map<string, { photo: string | null; strength: number }>();
  for (const photo of photos) {
    const match = matchPhoto(photo);
    const only = match?.people.length === 1 ? match.people[0] : undefined;
    if (!match || !only) continue;
    const rival = best.get(only.key)?.strength ?? 0;
    if (match.strength < rival) continue;
    best.set(only.key, {
      photo: match.strength > rival ? photo.key : null,
      strength: match.strength,
    });
  }
  return new Map(
    [...best].flatMap(([person, { photo }]) => (photo === null ? [] : [[photo, person]])),
  );
}
