import { shareOf } from '../../../../engine/collections';
import { filled, keyOf } from '../../../../shared/tables/cells';
import { isCommonGivenName } from './given-names';
import { personWord, readHeader } from './headers';
import { columnOf, isNameMeaning, type Row } from './meanings';
import { isEmail, isLabel, isNameLike, isRole } from './values';

/** A header is never further down than this many filled rows. */
const MAX_PREAMBLE = 500;
/** How far below a doubtful header a better one is looked for. */
const LOOK_AHEAD_ROWS = 15;

export function knownHeaders(cells: string[]): number {
  return cells.some(isEmail) ? 0 : cells.filter(readHeader).length;
}

/** Where a row names a name column, or else a username column; -1 if it is no such header. */
export function nameColumnAt(rows: Row[], at: number): number {
  const cells = rows[at]?.cells ?? [];
  const headers = cells.map(readHeader);
  const named = headers.findIndex((h) => isNameMeaning(h?.meaning) || h?.meaning === 'preferred');
  const column = named >= 0 ? named : headers.findIndex((h) => h?.meaning === 'username');
  if (column < 0 || cells.some(isEmail)) return -1;
  if (filled(cells).length === 1) return column;
  // `Ana, García, Student` is a person and her role, and `Anna, Last` a person and her surname.
  if (cells.some(isCommonGivenName)) return -1;
  const around = columnOf(
    [...rows.slice(Math.max(at - 1, 0), at), ...rows.slice(at + 1, at + 2)],
    column,
  );
  const isRoleValue = personWord.has(headers[column]?.key ?? '') && around.some(isRole);
  return isRoleValue && knownHeaders(cells) === 1 ? -1 : column;
}

function peopleIn(rows: Row[], column: number): string[] {
  return columnOf(rows, column).filter(
    (cell) => isNameLike(cell) && !isLabel(cell) && !readHeader(cell),
  );
}

/** Whether what reads as a header is a title, a line of a summary or the top of a two-row header. */
function hasBetterHeaderBelow(rows: Row[], at: number, column: number): boolean {
  const below = rows.slice(at + 1, at + 1 + LOOK_AHEAD_ROWS);
  const next = below.findIndex((_, step) => nameColumnAt(rows, at + 1 + step) >= 0);
  const [own = 0, other = 0] = [rows[at], below[next]].map((row) => knownHeaders(row?.cells ?? []));
  if (next < 0 || (own > 1 && other === 1)) return false;
  const people = peopleIn(below.slice(0, next), column);
  const areLabels =
    people.length === 1 || people.every((cell) => !cell.includes(' ') && !isCommonGivenName(cell));
  return people.length === 0 || (areLabels && own === 1 && other > 1);
}

/** A first row with no name header is still a header if it is unlike the rows below it. */
function isOtherHeader(rows: Row[], at: number): boolean {
  const cells = rows[at]?.cells ?? [];
  const below = rows.slice(at + 1, at + 20);
  if (filled(cells).length < 2 || cells.some((cell) => /[\d@]/.test(cell))) return false;
  if (cells.some((cell) => isCommonGivenName(cell.split(' ')[0]))) return false;
  if (cells.some((cell) => /\b(name|nombre)\b/i.test(cell))) return true;
  return cells.some((cell, column) => {
    const values = columnOf(below, column);
    if (!cell || values.some((value) => keyOf(value) === keyOf(cell))) return false;
    return (readHeader(cell) && !isRole(cell)) || shareOf(values, isEmail) > 0.8;
  });
}

/** The place of the header among the filled rows, or -1 if the list has none. */
export function findHeader(rows: Row[]): number {
  for (let at = 0; at < Math.min(rows.length, MAX_PREAMBLE); at++) {
    const column = nameColumnAt(rows, at);
    if (column < 0 || hasBetterHeaderBelow(rows, at, column)) continue;
    const cells = rows[at]?.cells ?? [];
    // `Students, 25` is a count.
    if (filled(cells).length === 2 && /^\d+$/.test(cells[column + 1] ?? '')) {
      if (personWord.has(keyOf(cells[column] ?? ''))) continue;
    }
    return at;
  }
  const width = Math.max(
    ...rows.slice(0, LOOK_AHEAD_ROWS).map(({ cells }) => filled(cells).length),
  );
  const first = rows.findIndex(
    ({ cells }) => filled(cells).length >= width - 1 && filled(cells).length > 1,
  );
  return isOtherHeader(rows, first) ? first : -1;
}

/** The header's cells, with its gaps filled from the row above where that is part of it. */
export function headerCells(rows: Row[], at: number): string[] {
  const [upper, row] = [rows[at - 1], rows[at]];
  if (!row) return [];
  if (!upper || upper.line !== row.line - 1 || knownHeaders(upper.cells) < 2) return row.cells;
  const length = Math.max(upper.cells.length, row.cells.length);
  return Array.from({ length }, (_, column) => row.cells[column] || (upper.cells[column] ?? ''));
}
