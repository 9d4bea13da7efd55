import { nameKey, shownName, type Medium, type Person } from '@/engine/people/people';
import { filledCells } from '@/shared/tables/cells';
import { readHeader } from './headers';
import { reasonToLeaveOut, type LeftOutReason } from './left-out';
import type { Roster } from './meanings';
import { rowReader } from './row-reader';

interface Listed {
  line: number;
  person: Omit<Person, 'id' | Medium | 'memo'>;
  /** The values of further ID columns, used only for matching photos. */
  otherIds: string[];
  photoFile: string;
  leftOut: LeftOutReason | null;
}

/** Everyone in a roster, in file order, with the reason for each row that is not taken. */
export function listedPeople(roster: Roster): Listed[] {
  const read = rowReader(roster);
  const isLog = roster.headers?.some((header) => readHeader(header)?.kind === 'log');
  const { headers, headerLine } = roster;
  const header = headers && headerLine ? [{ line: headerLine, cells: headers }] : [];
  const rows = [...header, ...roster.rows].map(({ line, cells }) => {
    const details = read(cells);
    const { person, ids } = details;
    const accounts = [person.emailHash, person.username, ...ids];
    const keys = accounts.map((value, at) => value && `${at} ${value.toLowerCase()}`);
    const leftOut = line === headerLine ? 'not-a-person' : reasonToLeaveOut(details, cells);
    return { ...details, line, accounts, keys, leftOut, name: nameKey(shownName(person)) };
  });

  // A value that different names share, such as a family's e-mail, identifies nobody.
  const users = new Map<string, string>();
  const shared = new Set<string>();
  for (const { keys, name } of rows.filter(({ leftOut }) => !leftOut)) {
    for (const key of keys) if ((users.get(key) ?? name) !== name) shared.add(key);
    for (const key of keys) users.set(key, name);
  }

  /** The ID of the row in which each account was first seen. */
  const seen = new Map<string, string>();
  return rows.map(({ line, person, photoFile, accounts, keys, name, leftOut }) => {
    const [emailHash = '', username = '', ...ids] = accounts.map((value, at) =>
      shared.has(keys[at] ?? '') && !leftOut ? '' : value,
    );
    const [schoolId = '', ...otherIds] = filledCells(ids);
    const own = filledCells(keys).filter((key) => !shared.has(key));
    // A name alone makes two rows one person only in a log, and never under two IDs.
    if (isLog && own.length === 0) own.push(name);
    const isSeen = (key: string): boolean =>
      seen.has(key) && (!schoolId || ['', schoolId.toLowerCase()].includes(seen.get(key) ?? ''));
    if (!leftOut && own.some(isSeen)) leftOut = 'duplicate';
    if (!leftOut) own.forEach((key) => seen.set(key, schoolId.toLowerCase()));
    const known = { emailHash, username, schoolId };
    return { line, person: { ...person, ...known }, otherIds, photoFile, leftOut };
  });
}
