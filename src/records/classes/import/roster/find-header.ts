import { shareOf } from '@/engine/statistics';
import { filledCells, keyOf } from '@/shared/tables/cells';
import { foreignNameHeader } from './foreign-headers';
import { hasCommonGivenName, isCommonGivenName } from './given-names';
import { readHeader } from './headers';
import { rosterColumn, isNameMeaning, type RosterRow } from './meanings';
import { isEmail, isLabel, isNameLike, isPlaceholder, isRole } from './values';

/** A header is never further down than this many filled rows. */
const MAX_PREAMBLE = 500;
/** How far below a doubtful header a better one is looked for. */
const LOOK_AHEAD_ROWS = 15;

/** `Active` and `Deleted` do not count, as they are more often a person's status. */
export function knownHeaders(cells: string[]): number {
  const isKnown = (cell: string): boolean => readHeader(cell)?.kind.endsWith('Flag') === false;
  return cells.some(isEmail) ? 0 : cells.filter(isKnown).length;
}

/** Where a row names a name column, or else a username column; -1 if it is no such header. */
export function nameColumnAt(rows: RosterRow[], at: number): number {
  const cells = rows[at]?.cells ?? [];
  const headers = cells.map(readHeader);
  const named = headers.findIndex((h) => isNameMeaning(h?.meaning) || h?.meaning === 'preferred');
  const column = named >= 0 ? named : headers.findIndex((h) => h?.meaning === 'username');
  if (column < 0 || cells.some(isEmail)) return -1;
  const [width, isPupil] = [filledCells(cells).length, headers[column]?.kind === 'pupil'];
  if (width === 1) return column;
  // `Students, 25` is a count; `Ana, García, Student` has a role, and `Anna, Last` a surname.
  const isCount = width === 2 && /^\d+$/.test(cells[column + 1] ?? '');
  if (isCount && (isPupil || isLabel(cells[column] ?? ''))) return -1;
  const around = [at - 1, at + 1].map((near) => rows[near]?.cells[column] ?? '');
  const isRoleValue = isPupil && around.some(isRole) && knownHeaders(cells) === 1;
  return isRoleValue || cells.some(isCommonGivenName) ? -1 : column;
}

/** Whether what reads as a header is a title, a line of a summary or the top of a two-row header. */
function hasBetterHeaderBelow(rows: RosterRow[], at: number, column: number): boolean {
  const below = rows.slice(at + 1, at + 1 + LOOK_AHEAD_ROWS);
  const next = below.findIndex((_, step) => nameColumnAt(rows, at + 1 + step) >= 0);
  const [own = 0, other = 0] = [rows[at], below[next]].map((row) => knownHeaders(row?.cells ?? []));
  if (next < 0 || (own > 1 && other === 1)) return false;
  const people = rosterColumn(below.slice(0, next), column).filter(
    (cell) => isNameLike(cell) && !isLabel(cell) && !readHeader(cell),
  );
  const areLabels =
    people.length === 1 || people.every((cell) => !cell.includes(' ') && !isCommonGivenName(cell));
  return people.length === 0 || (areLabels && own === 1 && other > 1);
}

/**
 * Whether a row with no name header is a header all the same, as enough of its cells are unlike the
 * rows round it: known headers, labels, or words among numbers and addresses.
 */
export function standsOut(cells: string[], around: RosterRow[], enough: number): boolean {
  const isCoded = (cell: string): boolean => /[\d@]/.test(cell);
  if (filledCells(cells).length < 2 || around.length === 0 || cells.some(isCoded)) return false;
  if (cells.some((cell) => hasCommonGivenName(cell))) return false;
  const signs = cells.map((cell, at): number => {
    const values = rosterColumn(around, at);
    if (!cell || isPlaceholder(cell) || values.map(keyOf).includes(keyOf(cell))) return 0;
    const isNamed = /\b(name|nombre|nome?|naam)\b/i.test(cell) || readHeader(cell);
    if ((isNamed && !isRole(cell)) || shareOf(values, isEmail) > 0.8) return 2;
    return isLabel(cell) || shareOf(values, isCoded) === 1 ? 1.5 : 0;
  });
  return signs.reduce((sum, sign) => sum + sign) >= enough;
}

/** Whether a row is a header in some other language, by how it differs from the rows under it. */
function isForeignHeader(cells: string[], below: RosterRow[]): boolean {
  const isValue = (cell: string): boolean => isEmail(cell) || /^[\d\s/.-]*\d$/.test(cell);
  if (cells.some(isValue)) return false;
  if (cells.some((cell) => hasCommonGivenName(cell))) return false;
  if (cells.some(foreignNameHeader)) return true;
  const signs = cells.map((cell, at): number => {
    const values = rosterColumn(below, at);
    if (!cell || isPlaceholder(cell) || values.length < 2 || values.includes(cell)) return 0;
    if (values.every((value, step) => Number.parseFloat(value) === step + 1)) return 2;
    if (!/\d/.test(cell) && values.every((value) => /\d/.test(value))) return 1;
    const isFew = new Set(values).size * 3 <= values.length;
    return Number(isFew || (!cell.includes(' ') && values.every((value) => value.includes(' '))));
  });
  return signs.reduce((sum, sign) => sum + sign, 0) >= 2;
}

/** The place of the header among the filled rows, or -1 if the list has none. */
export function findRosterHeader(rows: RosterRow[]): number {
  for (let at = 0; at < Math.min(rows.length, MAX_PREAMBLE); at++) {
    const column = nameColumnAt(rows, at);
    if (column >= 0 && !hasBetterHeaderBelow(rows, at, column)) return at;
  }
  const widths = rows.slice(0, LOOK_AHEAD_ROWS).map(({ cells }) => filledCells(cells).length);
  const widest = Math.max(...widths);
  const first = widths.findIndex((width) => width >= Math.max(widest - 1, Math.min(widest, 2)));
  const [cells, below] = [rows[first]?.cells ?? [], rows.slice(first + 1, first + 20)];
  return standsOut(cells, below, 2) || isForeignHeader(cells, below) ? first : -1;
}

/** The header's cells, with its gaps filled from the row above where that is part of it. */
export function headerCells(rows: RosterRow[], at: number): string[] {
  const [upper, row] = [rows[at - 1], rows[at]];
  if (!row) return [];
  if (!upper || upper.line !== row.line - 1 || knownHeaders(upper.cells) < 2) return row.cells;
  const length = Math.max(upper.cells.length, row.cells.length);
  return Array.from({ length }, (_, column) => row.cells[column] || (upper.cells[column] ?? ''));
}
