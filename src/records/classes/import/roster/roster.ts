import { MAX_PEOPLE } from '@/engine/people/people';
import { Refusal } from '@/shared/files/refusal';
import type { TableLimit, Table } from '@/shared/tables/table';
import { blockRows } from './block-rows';
import { findRosterHeader, headerCells, nameColumnAt } from './find-header';
import { guessMeanings } from './guess-meanings';
import { headerMeanings } from './header-meanings';
import { listedPeople } from './listed-people';
import { type Roster } from './meanings';
import { rowsOf } from './rows';
import { valueMeanings } from './value-meanings';

export const LIST_LIMIT: TableLimit = {
  bytes: 5 * 1024 * 1024,
  reason: 'list-too-large',
  tooMany: 'too-many-people',
  rate: rateSheet,
};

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
  const known = headers ? headerMeanings(headers, rows) : [];
  const guessed = headers
    ? guessMeanings(headers, rows, known)
    : valueMeanings(Array<boolean>(length).fill(true), rows);
  const roster: Roster = { headers, meanings: guessed ?? known, rows };
  if (guessed && length > 1) roster.isGuess = true;
  const headerRow = all[headerAt];
  if (guessed && headerRow && nameColumnAt(all, headerAt) < 0) {
    roster.isGuess = true;
    roster.headerLine = headerRow.line;
  }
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
