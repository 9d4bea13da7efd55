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
  /** Who it may be, where the name does not settle that. */
  suggested: Person[];
  /** From 1: which of this pupil's attempts it is. */
  number: number;
  flags: Flag[];
}

export interface ReportLines {
  /** By name, with each pupil's attempts together in the order in which they were made. */
  entries: ReportLine[];
  /** How many have handed in. */
  pupils: number;
  /** How many of those it was set for. */
  matched: number;
  /** How many are not known to be anyone in the class, less those that she has said are nobody in it. */
  unmatched: number;
  /** How many of those wait for the teacher to say who they are. */
  toMatch: number;
  /** Those whom it was set for, and who have not. */
  missing: Person[];
}

/** A big class is slow to index, and each result that arrives is matched against the same one. */
const finderOf = memoizeByObject((people: Person[]) => peopleFinder(people));

/**
 * Says who made each attempt. A name decides only if it fits one pupil exactly. Those who are not
 * matched are told apart by their devices' records of them, and in a room by their seats.
 */
export function linesOf(report: CheckedReport, people: Person[]): ReportLines {
  const { attempts, kind, pupilIds } = report;
  const [known, peopleNamed] = [byId(people), finderOf(people)];
  const expected = kind === 'room' ? [] : people.filter(({ id }) => pupilIds?.includes(id) ?? true);

  function whoMade({ personId, name, nth }: Attempt): Pick<ReportLine, 'person' | 'suggested'> {
    if (personId !== undefined) return { person: known.get(personId ?? '') ?? null, suggested: [] };
    const { people: fitting, isExact } = peopleNamed(name);
    const [one, another] = fitting;
    return one && !another && isExact && !nth
      ? { person: one, suggested: [] }
      : { person: null, suggested: fitting };
  }
  const inOrder = [...attempts]
    .sort((a, b) => whenMade(a) - whenMade(b))
    .map((attempt) => ({ attempt, ...whoMade(attempt), flags: flagsOf(report, attempt) }));
  const groups = groupBy(
    inOrder,
    ({ attempt, person }) =>
      person ?? (kind === 'room' ? attempt.id : (attempt.childId ?? typedKey(attempt.name))),
  );
  const pupils = [...groups.values()].map((own) => ({
    own,
    name: own[0]?.person ? shownName(own[0].person) : (own[0]?.attempt.name ?? ''),
  }));
  const unmatched = pupils.filter(
    ({ own: [first] }) =>
      !first?.person && (first?.attempt.personId !== null || first.attempt.hasOldSlip),
  );
  return {
    entries: byName(pupils).flatMap(({ own, name }) =>
      own.map((one, at) => ({ ...one, name, number: at + 1 })),
    ),
    pupils: pupils.length,
    matched: expected.filter((person) => groups.has(person)).length,
    unmatched: unmatched.length,
    toMatch: unmatched.filter(({ own }) => own[0]?.attempt.personId === undefined).length,
    missing: expected.filter((person) => !groups.has(person)),
  };
}

export function marksOf({ ways, words }: Report, { marks }: Attempt, way: string): Marks {
  return unpackMarks(marks[ways.indexOf(way)] ?? '', words.length);
}
