import { MAX_PEOPLE } from '@/engine/people/people';
import { shareOf } from '@/engine/statistics';
import { Refusal } from '@/shared/files/refusal';
import { keyOf } from '@/shared/tables/cells';
import type { TableLimit, Table } from '@/shared/tables/table';
import { blockRows } from './block-rows';
import { findRosterHeader, headerCells } from './find-header';
import { isCommonGivenName } from './given-names';
import { headerMeanings } from './header-meanings';
import { readHeader, SOMEONE_ELSE } from './headers';
import { listedPeople } from './listed-people';
import {
  rosterColumn,
  isNameMeaning,
  type ColumnMeaning,
  type Roster,
  type RosterRow,
} from './meanings';
import { rowsOf } from './rows';
import { valueMeanings } from './value-meanings';

export const LIST_LIMIT: TableLimit = {
  bytes: 5 * 1024 * 1024,
  reason: 'list-too-large',
  tooMany: 'too-many-people',
  rate: rateSheet,
};

function meaningsUnder(headers: string[], rows: RosterRow[]): ColumnMeaning[] {
  const meanings = headerMeanings(headers, rows);
  if (meanings.some(isNameMeaning)) return meanings;
  // No header says where the names are, so they are looked for under the unknown ones.
  const open = headers.map((header) => !readHeader(header) && !SOMEONE_ELSE.test(keyOf(header)));
  // A pair of headers may be known but for one word: `Stu Last Name`, `First Nm`.
  for (const word of [/^\S+?[ _.]/, /[ _.][^ _.]+$/]) {
    const cut = headers.map((header, at) => (open[at] ? header.replace(word, '') : header));
    const found = headerMeanings(cut, rows);
    if (found.includes('given') && found.includes('family'))
      return found.map((meaning, at) => (isNameMeaning(meaning) || !open[at] ? meaning : 'ignore'));
  }
  const guessed = valueMeanings(open, rows);
  const hasGivenName = (value: string): boolean => value.split(/[ ,]/, 9).some(isCommonGivenName);
  const isSure = guessed.some(
    (meaning, at) =>
      isNameMeaning(meaning) &&
      (/na(me|am)|nom/i.test(headers[at] ?? '') ||
        shareOf(rosterColumn(rows, at), hasGivenName) > 0.2),
  );
  if (!isSure) return meanings;
  return meanings.map((meaning, at) => (meaning === 'ignore' ? (guessed[at] ?? meaning) : meaning));
}

/** Finds the list in a table, and guesses what its columns mean. */
export function findRoster(table: Table): Roster {
  const all = rowsOf(table);
  if (all.length === 0) throw new Refusal('no-names');

  const headerAt = findRosterHeader(all);
  const header = headerCells(all, headerAt);
  const block = headerAt < 0 ? all : blockRows(all, headerAt);
  const length = block.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const padded = (cells: string[]): string[] =>
    cells.concat(Array<string>(length - cells.length).fill(''));
  const rows = block.map(({ line, cells }) => ({ line, cells: padded(cells) }));

  const headers = headerAt < 0 ? null : padded(header);
  const meanings = headers
    ? meaningsUnder(headers, rows)
    : valueMeanings(Array<boolean>(length).fill(true), rows);
  const roster = { headers, meanings, rows };
  if (rows.length > MAX_PEOPLE && headCount(roster) > MAX_PEOPLE)
    throw new Refusal('too-many-people');
  return roster;
}

const headCount = (roster: Roster): number =>
  listedPeople(roster).filter(({ leftOut }) => !leftOut).length;

/** People under a header beat a few bare names, which beat a cover sheet or notes. */
function rateSheet(sheet: Table): number {
  const top = sheet.slice(0, 200);
  if (top.every((row) => row.length === 0)) return 0;
  const roster = findRoster(top);
  const people = Math.min(headCount(roster), 5);
  return people > 0 && roster.headers ? 6 : people;
}
