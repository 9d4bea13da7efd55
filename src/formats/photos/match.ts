import { fold } from '../../engine/letters';
import type { IndexRow } from './index-file';
import { lookUpFiles, lookUpPeople, wordsOf, type Candidate, type PeopleLookup } from './lookup';
import { FILLER, stemOf } from './names';

interface PhotoClue {
  key: string;
  path: string;
  /** The lines of text beside a picture in a PDF. */
  caption: string[];
}

/** Everyone whom the best evidence fits. Nobody, when it contradicts itself. */
interface Fit {
  people: Candidate[];
  strength: number;
}

/** An index leaves room above it for a matching group (1) and a fuller path (under 1). */
const STRENGTH = { name: 1, id: 2, index: 3, column: 5 };
/** A shorter number among other words may well be a year, a room or a count. */
const TELLING_ID_LENGTH = 5;
const MOST_WORDS = 16;

const union = (lists: Candidate[][]): Candidate[] => [...new Set(lists.flat())];

function agreed(byId: Candidate[], byName: Candidate[]): Fit | null {
  if (byId.length + byName.length === 0) return null;
  if (byId.length === 0) return { people: byName, strength: STRENGTH.name };
  const people = byId.filter((one) => byName.length === 0 || byName.includes(one));
  return { people, strength: STRENGTH.id };
}

function isPartOfName(words: string[], { person }: Candidate): boolean {
  const own = wordsOf(`${person.given} ${person.preferred} ${person.family}`);
  return words.every((word) => own.includes(word));
}

function fitNameWithId(name: string[], id: string[], find: PeopleLookup): Fit | null {
  const [byName, byId] = [find.named(name), find.withId(id)];
  const digits = id.join('');
  if (byId.length > 0) {
    if (byName.length > 0) return agreed(byId, byName);
    const filler = digits.length >= TELLING_ID_LENGTH && name.every((word) => FILLER.test(word));
    const fitting = byId.filter((one) => filler || isPartOfName(name, one));
    return agreed(fitting, []);
  }
  const confirmed = byName.filter((one) => id.some((word) => find.withId([word]).includes(one)));
  if (confirmed.length > 0) return agreed(confirmed, byName);
  if (!id.every((word) => /^\d/.test(word) || FILLER.test(word))) return null;
  // A long number that is not this person's ID may be that of a namesake.
  const stranger = /\d{3}/.test(digits) && byName.some(({ person }) => person.schoolId !== '');
  return stranger ? null : agreed([], byName);
}

function fitText(text: string, find: PeopleLookup): Fit | null {
  const words = wordsOf(text);
  const whole = agreed(union([find.withId(words), find.withAccount(text)]), find.named(words));
  if (whole || words.length > MOST_WORDS || text.includes('@')) return whole;
  const fits = words.slice(1).flatMap((_, at) => {
    const [head, tail] = [words.slice(0, at + 1), words.slice(at + 1)];
    return [fitNameWithId(head, tail, find) ?? [], fitNameWithId(tail, head, find) ?? []].flat();
  });
  if (fits.length === 0) return null;
  const strength = Math.max(...fits.map((fit) => fit.strength));
  const best = fits.filter((fit) => fit.strength === strength);
  return { people: union(best.map((fit) => fit.people)), strength };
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

function fitCaption(lines: string[], find: PeopleLookup): Fit | null {
  const byName = namedIn(lines, find);
  const byId = lines.flatMap((line) =>
    line.split(/[\s:#,;|()<>[\]]+/).map((token) => {
      const found = union([find.withId(wordsOf(token)), find.withAccount(token)]);
      const telling = token.length >= TELLING_ID_LENGTH && /[\d@]/.test(token);
      // Weaker evidence can only choose between namesakes, and only from a line of its own.
      const alone = line.replace(/^id\W*/i, '') === token && token.length > 2;
      return found.filter((one) => telling || (alone && byName.includes(one)));
    }),
  );
  return agreed(union(byId), byName);
}

function fitRow(row: IndexRow, find: PeopleLookup): Fit {
  const byId = fitText(row.id, find)?.people ?? [];
  const byName = find
    .named(wordsOf(`${row.given} ${row.family}`))
    .filter(({ person }) => byId.length > 0 || row.id === '' || person.schoolId === '');
  const people = agreed(byId, byName)?.people ?? [];
  const inGroup = people.filter(
    ({ person }) => row.group && fold(person.group) === fold(row.group),
  );
  return inGroup.length > 0
    ? { people: inGroup, strength: STRENGTH.index + 1 }
    : { people, strength: STRENGTH.index };
}

/** Photo key to person key, for the photos that fit one person better than any other photo does. */
export function matchPhotos(
  photos: PhotoClue[],
  people: Candidate[],
  index: IndexRow[],
): Map<string, string> {
  const find = lookUpPeople(people);
  const inColumn = lookUpFiles(people, ({ photoFile }) => photoFile);
  const inIndex = lookUpFiles(index, ({ file }) => file);

  function fitPhoto({ path, caption }: PhotoClue): Fit | null {
    if (caption.length > 0) return fitCaption(caption, find);
    const column = inColumn(path);
    if (column.rows.length > 0) {
      return { people: column.rows, strength: STRENGTH.column + column.closeness };
    }
    // An index has the last word: its files are often numbered, and the numbers are not IDs.
    const { rows, closeness } = inIndex(path);
    const [row] = rows;
    if (!row) return fitText(stemOf(path), find);
    const { id, given, family } = row;
    if (rows.some((r) => r.id !== id || r.given !== given || r.family !== family)) return null;
    const fit = fitRow(row, find);
    return { ...fit, strength: fit.strength + closeness };
  }

  const best = new Map<string, { photo: string | null; strength: number }>();
  for (const photo of photos) {
    const fit = fitPhoto(photo);
    const only = fit?.people.length === 1 ? fit.people[0] : undefined;
    if (!fit || !only) continue;
    const rival = best.get(only.key)?.strength ?? 0;
    if (fit.strength < rival) continue;
    best.set(only.key, { photo: fit.strength > rival ? photo.key : null, strength: fit.strength });
  }
  return new Map(
    [...best].flatMap(([person, { photo }]) => (photo === null ? [] : [[photo, person]])),
  );
}
