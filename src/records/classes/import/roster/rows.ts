import { replacedAt } from '@/engine/collections';
import { shareOf } from '@/engine/statistics';
import { Refusal } from '@/shared/files/refusal';
import { cleanRow, filledCells } from '@/shared/tables/cells';
import type { Table } from '@/shared/tables/table';
import { knownHeaders } from './find-header';
import { foreignNameHeader } from './foreign-headers';
import { readHeader } from './headers';
import { isNameMeaning, type RosterRow } from './meanings';
import { isNameLike, isRole } from './values';

/** Leaves room for a report that gives each person many rows. */
const MAX_ROWS = 30_000;
const MAX_COLUMNS = 300;

function filledRows(table: Table): RosterRow[] {
  const rows: RosterRow[] = [];
  for (const [at, cells] of table.entries()) {
    if (!cells.some((cell) => cell.trim())) continue;
    if (rows.push({ line: at + 1, cells }) > MAX_ROWS) throw new Refusal('too-many-people');
  }
  return rows;
}

/** Names typed along one line become a row each. */
function oneNamePerRow(rows: RosterRow[]): RosterRow[] {
  const [only] = rows;
  if (!only || rows.length > 1) return rows;
  const names = filledCells(only.cells);
  if (names.length > MAX_ROWS) throw new Refusal('too-many-people');
  const isList = names.length > 2 || names.every((name) => name.includes(' '));
  const isHeader = knownHeaders(names) > 0 || names.some(foreignNameHeader);
  if (!isList || !names.every(isNameLike) || isHeader) return rows;
  return names.map((name) => ({ line: only.line, cells: [name] }));
}

/** `Name, Surname` over `Ana, García` reads as one column until its header is understood. */
function splitByHeader(rows: RosterRow[]): RosterRow[] {
  if (rows.some(({ cells }) => cells.length > 1)) return rows;
  for (const { cells } of rows.slice(0, 20)) {
    const [line = ''] = cells;
    if (readHeader(line)?.kind.endsWith('First') || /\(.*,.*\)/.test(line.slice(0, 120))) break;
    for (const separator of [';', ',']) {
      const parts = cleanRow(line.split(separator, MAX_COLUMNS));
      if (parts.length < 2 || !parts.some((part) => isNameMeaning(readHeader(part)?.meaning)))
        continue;
      if (knownHeaders(parts) < 2 && parts.some(isRole)) continue;
      return rows.map((row) => ({
        ...row,
        cells: cleanRow((row.cells[0] ?? '').split(separator)),
      }));
    }
  }
  return rows;
}

/** Takes the number off `1 Ana García`, where the other lines show that it is one. */
function withoutRowNumbers(rows: RosterRow[]): RosterRow[] {
  const number = /^\d{1,4} (?=\p{L})/u;
  if (shareOf(rows, ({ cells }) => number.test(cells[0] ?? '')) <= 0.5) return rows;
  return rows.map(({ line, cells }) => ({
    line,
    cells: replacedAt(cells, 0, cells[0]?.replace(number, '') ?? ''),
  }));
}

/** The filled rows of a table, with lists that were typed freely put into rows and columns. */
export function rowsOf(table: Table): RosterRow[] {
  const rows = withoutRowNumbers(splitByHeader(oneNamePerRow(filledRows(table))));
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, MAX_COLUMNS) }));
}
