import { Refusal } from '@/shared/files/refusal';
import { cleanRow, filledCells, wordCount } from '@/shared/tables/cells';
import { MAX_PACK_ENTRIES } from '../pack-record';
import { readCells, type PackCells } from './cells';
import { readColumns, type Doubt } from './columns';
import { readEntries, type ReadEntry } from './entries';
import { findHeader } from './header';
import { withHintsJoined, withoutHeadings } from './headings';
import {
  columnOf,
  hasLetter,
  isLowerCase,
  swapRoles,
  type LeaveOut,
  type LeftOut,
  type NumberedLine,
  type Role,
  type PackRow,
} from './row';
import { cutFurther } from './typed-lines';
import { nameIn } from './vocabulary';

interface Column {
  role: Role;
  /** From the header. Empty if there is none. */
  name: string;
  /** Its first cells. */
  samples: string[];
}

export interface LayoutCorrections {
  /** As the preview shows them while `swapped` is off. */
  roles?: Role[];
  swapped?: boolean;
  /** The texts of lines that were brought back. */
  broughtBack?: string[];
}

export interface Layout {
  entries: ReadEntry[];
  leftOut: LeftOut[];
  columns: Column[];
  doubt?: Doubt;
}

/** A row with more cells than this is a list of words, not a table. */
const MAX_COLUMNS = 100;

/** `Look, Cover, Write` stands over columns that are left empty for the pupil, in any language. */
function overBlanks(rows: PackRow[]): PackRow | undefined {
  const [first, ...rest] = rows.filter(({ written }) => written);
  const names = filledCells(first?.cells ?? []);
  const isBlankBelow = rest.every(({ cells }) => cells.filter(hasLetter).length === 1);
  const isName = (name: string): boolean => !isLowerCase(name) && wordCount(name) < 4;
  return names.length > 2 && names.every(isName) && rest.length > 1 && isBlankBelow
    ? first
    : undefined;
}

/** Takes off the header and all above it, and the header's repeats further down. */
function underHeader(
  { rows, separator }: PackCells,
  leaveOut: LeaveOut,
): [string[] | null, PackRow[]] {
  const isPair = ({ cells }: PackRow): boolean =>
    cells
      .map((cell) => nameIn(cell)?.role)
      .sort()
      .join() === 'hint,word';
  const spaced = rows.slice(0, 100).flatMap((row) => (row.startsBlock ? [null, row] : row));
  const table = spaced.map((row) => (row?.written ? row.cells : row ? [row.text] : []));
  const header = separator
    ? (spaced[findHeader(table)] ?? overBlanks(rows))
    : rows.slice(0, 2).find(isPair);
  if (!header || !leaveOut(header, 'header')) return [null, rows];
  const start = rows.indexOf(header);
  const isLeftOut = (row: PackRow, at: number): boolean =>
    at < start
      ? !row.isItem && leaveOut(row, 'heading')
      : row.text === header.text && leaveOut(row, 'header');
  return [header.cells, rows.filter((row, at) => at !== start && !isLeftOut(row, at))];
}

/** Puts a row's cells under the columns that they belong to. */
function aligned(
  row: PackRow,
  roles: Role[],
  separator: string | null,
  isWanted: boolean,
): PackRow {
  const { cells, written } = row;
  const [wordAt, hintAt] = [roles.indexOf('word'), roles.indexOf('hint')];
  if (written ? isWanted && filledCells(cells).length === 1 : separator || cells.length === 1) {
    const [word = '', hint = ''] = filledCells(cells);
    const placed = roles.map((_, at) => (at === wordAt ? word : at === hintAt ? hint : ''));
    return { ...row, cells: placed, written: null };
  }
  // Cells past the header's last come from a hint whose commas were not in quotes.
  const extra = cells.length - roles.length;
  if (!written || extra <= 0 || hintAt < 0 || (separator !== ',' && separator !== ';')) return row;
  const hint = written.slice(hintAt, hintAt + extra + 1).join(separator);
  return {
    ...row,
    cells: cleanRow([...written.slice(0, hintAt), hint, ...written.slice(hintAt + extra + 1)]),
  };
}

/** Cells, then a meaning for each column, then an entry from each row. */
export async function readLines(
  lines: NumberedLine[],
  declared: string | null,
  corrections: LayoutCorrections,
): Promise<Layout> {
  const leftOut: LeftOut[] = [];
  const wanted = new Set(corrections.broughtBack);
  const leaveOut: LeaveOut = ({ line, text }, why) =>
    !wanted.has(text) && leftOut.push({ line, text, why }) > 0;

  const sheet = await readCells(lines, declared, leaveOut);
  const { separator, skipped } = sheet;
  if (sheet.rows.length > MAX_PACK_ENTRIES * 3) throw new Refusal('too-many-words');
  const [names, body] = underHeader(sheet, leaveOut);
  const listed = withoutHeadings(withHintsJoined(body, leaveOut), names !== null, leaveOut);
  const rows = (separator ? listed : await cutFurther(listed)).flatMap((row) =>
    row.cells.length > MAX_COLUMNS
      ? filledCells(row.cells).map((cell) => ({ ...row, cells: [cell], written: null }))
      : row,
  );
  if (rows.length > MAX_PACK_ENTRIES * 2) throw new Refusal('too-many-words');

  const inColumns = rows.filter(({ written }) => written || !separator);
  const guessed = readColumns(inColumns, names, skipped);
  if (!guessed.roles.includes('word')) guessed.roles[0] = 'word';
  if (!guessed.roles.includes('hint') && rows.some(({ written, cells }) => !written && cells[1]))
    guessed.roles.push('hint');
  const chosen = corrections.roles?.length === guessed.roles.length ? corrections.roles : null;
  const before = chosen ?? guessed.roles;
  const roles = corrections.swapped ? swapRoles(before) : before;
  const entries = readEntries(
    rows.map((row) => aligned(row, roles, separator, wanted.has(row.text))),
    roles,
    names ?? [],
  );

  // Lists side by side are read down, and a plain grid across.
  if (!names && roles.every((role) => role === 'word')) entries.sort((a, b) => a.line - b.line);

  const used = new Set(entries.map(({ line }) => line));
  for (const { line, text } of rows)
    if (!used.has(line) && hasLetter(text)) leftOut.push({ line, text, why: 'no-word' });
  const columns = roles.map((role, at) => ({
    role,
    name: names?.[at] ?? '',
    samples: columnOf(inColumns, at).slice(0, 3),
  }));
  // A dash says that a hint follows, which leaves nothing to ask. A comma may only part two words.
  const isDashed = !separator && listed.some(({ cells }) => cells.length > 1);
  return {
    entries,
    leftOut,
    columns: isDashed && !chosen ? [] : columns,
    doubt: chosen || corrections.swapped || isDashed ? undefined : guessed.doubt,
  };
}
