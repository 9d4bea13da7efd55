import { shownName, type Person } from '../../../../engine/classmates/people';
import { characters, MAX_NAME_LENGTH } from '../../../../engine/letters';
import { filled, keyOf, withoutMarker } from '../../../../shared/tables/cells';
import { personWord, readHeader } from './headers';
import type { Roster } from './meanings';
import { rowReader, type RowDetails } from './row-reader';
import { isLabel, isStaffRole, isTestName, isTitle } from './values';

export type LeftOut =
  'no-name' | 'not-a-person' | 'test-account' | 'deleted' | 'staff' | 'duplicate' | 'name-too-long';

interface Listed {
  line: number;
  person: Omit<Person, 'id' | 'photoId'>;
  /** The values of further ID columns, used only for matching photos. */
  otherIds: string[];
  photoFile: string;
  leftOut: LeftOut | null;
}

/** Headers of a log, in which a person has a row for each time that they came or went. */
const LOG_HEADER =
  /^(useraction|acciondel?usuario|jointime|leavetime|horade(union|entrada|salida))$/;

function isNotAPerson({ person }: RowDetails, cells: string[]): boolean {
  const { given, family, preferred, emailHash } = person;
  if (emailHash || !(given || family || preferred)) return false;
  const name = shownName(person);
  const [first = '', second] = filled(cells);
  if (!/\p{L}/u.test(name) || isLabel(name)) return true;
  if (second === undefined) return isTitle(withoutMarker(first)) || personWord.has(keyOf(name));
  // A label can sit in one name column with its value in the other: `Total, 25`.
  if (isLabel(first) && !/\p{L}/u.test(second) && name.includes(second)) return true;
  return (
    first.endsWith(':') || (isLabel(given) && isLabel(family)) || [given, family].every(readHeader)
  );
}

function reasonToLeaveOut(details: RowDetails, cells: string[]): LeftOut | null {
  const { person, role } = details;
  const name = shownName(person);
  if (!name) return filled(cells).slice(0, 2).some(isLabel) ? 'not-a-person' : 'no-name';
  if (name.length > MAX_NAME_LENGTH && characters(name).length > MAX_NAME_LENGTH)
    return 'name-too-long';
  if ([name, person.username].some(isTestName) || /student ?view/i.test(role))
    return 'test-account';
  if (isNotAPerson(details, cells)) return 'not-a-person';
  if (details.isWithdrawn) return 'deleted';
  return role && isStaffRole(role) ? 'staff' : null;
}

/** What makes a row the same person as another. A name alone does so only in a log. */
function identities({ person, ids }: RowDetails, isLog: boolean): string[] {
  const known = ids.map((id, column) => id && `id${column} ${id.toLowerCase()}`);
  const sure = filled([...known, person.emailHash]);
  if (sure.length > 0) return sure;
  if (person.username) return [`user ${person.username.toLowerCase()}`];
  return isLog ? [`name ${shownName(person).toLowerCase()}`] : [];
}

/** Everyone in a roster, in file order, with the reason for each row that is not taken. */
export function listedPeople(roster: Roster): Listed[] {
  const read = rowReader(roster);
  const isLog = roster.headers?.some((header) => LOG_HEADER.test(keyOf(header))) ?? false;
  const seen = new Set<string>();
  return roster.rows
    .filter(({ cells }) => cells.some((cell) => cell.trim()))
    .map(({ line, cells }) => {
      const details = read(cells);
      let leftOut = reasonToLeaveOut(details, cells);
      if (!leftOut) {
        const own = identities(details, isLog);
        if (own.some((identity) => seen.has(identity))) leftOut = 'duplicate';
        else own.forEach((identity) => seen.add(identity));
      }
      const { person, photoFile } = details;
      return { line, person, otherIds: filled(details.ids).slice(1), photoFile, leftOut };
    });
}
