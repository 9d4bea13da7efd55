import { byId, groupBy, memoizeByObject } from '@/engine/collections';
import { peopleFinder, typedKey } from '@/engine/people/name-match';
import { shownName, type Person } from '@/engine/people/people';
import { byName } from '@/records/document/records';
import { flagsOf, type CheckedReport, type Flag } from './flags';
import { unpackMarks, type Marks } from './marks';
import { whenMade, type Attempt, type Report } from './report-record';

/** One line of the grid. */
export interface ReportLine {
  attempt: Attempt;
  /** The name in the class, or else the one that was typed. */
  name: string;
  person: Person | null;
  /** From 1: which of this pupil's attempts it is. */
  number: number;
  flags: Flag[];
}

export interface ReportLines {
  /** By name, with each pupil's attempts together in the order in which they were made. */
  entries: ReportLine[];
  /** How many have handed in. */
  pupils: number;
  /** How many of those are in the class. */
  matched: number;
  /** Those of the class who have not. */
  missing: Person[];
}

/** A big class is slow to index, and each result that arrives is matched against the same one. */
const finderOf = memoizeByObject((people: Person[]) => peopleFinder(people));

/**
 * Says who made each attempt. With no class, the same name is the same pupil. In a room, each
 * attempt is one seat's, however alike the nicknames are.
 */
export function linesOf(report: CheckedReport, people: Person[]): ReportLines {
  const { attempts, kind } = report;
  const [known, peopleNamed] = [byId(people), finderOf(people)];
  function personNamed(name: string): Person | null {
    const [one = null, another] = peopleNamed(name);
    return another ? null : one;
  }
  const personOf = ({ personId, name }: Attempt): Person | null =>
    personId === null ? null : (known.get(personId ?? '') ?? personNamed(name));
  const inOrder = [...attempts]
    .sort((a, b) => whenMade(a) - whenMade(b))
    .map((attempt) => ({ attempt, person: personOf(attempt), flags: flagsOf(report, attempt) }));
  const groups = groupBy(inOrder, ({ attempt, person }) =>
    kind === 'room' ? attempt.id : (person ?? typedKey(attempt.name)),
  );
  const pupils = [...groups.values()].map((own) => ({
    own,
    name: own[0]?.person ? shownName(own[0].person) : (own[0]?.attempt.name ?? ''),
  }));
  return {
    entries: byName(pupils).flatMap(({ own, name }) =>
      own.map((one, at) => ({ ...one, name, number: at + 1 })),
    ),
    pupils: pupils.length,
    matched: people.filter((person) => groups.has(person)).length,
    missing: people.filter((person) => !groups.has(person)),
  };
}

export function marksOf({ ways, words }: Report, { marks }: Attempt, way: string): Marks {
  return unpackMarks(marks[ways.indexOf(way)] ?? '', words.length);
}
