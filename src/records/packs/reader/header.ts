import { filledCells, wordCount } from '@/shared/tables/cells';
import {
  endsSentence,
  hasLetter,
  isCapitalised,
  isLowerCase,
  scriptOf,
  type LeaveOut,
  type PackRow,
} from './row';
import { bareName, languageNamed, nameIn } from './vocabulary';

/** A header is never further down than this. */
const MAX_PREAMBLE = 15;

/** The columns that are numbered or lettered alike: `List 1, List 2`, or `A, B, C`. */
export function seriesIn(names: string[]): number[] {
  const stems = names.map((name) =>
    /^(\p{L}\D*?) ?\d+$|^(|.* )[A-F]$/u.exec(bareName(name))?.slice(1).join(''),
  );
  const stem = stems.find((one, at) => one !== undefined && stems.indexOf(one) < at);
  return stem === undefined ? [] : stems.flatMap((one, at) => (one === stem ? at : []));
}

/** In any language, names are unlike what is under them: in script, in case or in shape. */
function standsOver(names: string[], below: string[][]): boolean {
  const everyCell = (at: number, test: (cell: string) => boolean): boolean => {
    const column = below.flatMap((cells) => cells[at] || []);
    return column.length > 1 && column.every(test);
  };
  const isUnlike = (cell: string): boolean => isLowerCase(cell) || wordCount(cell) > 3;
  const isLabel = (name: string, at: number): boolean =>
    everyCell(at, (cell) => /^[\d.,]+$/.test(cell)) ||
    everyCell(at, (cell) => ![-1, scriptOf(name)].includes(scriptOf(cell))) ||
    (wordCount(name) === 1 && everyCell(at, (cell) => wordCount(cell) > 2 && endsSentence(cell)));
  // `Look, Cover, Write` stands over columns that are left empty for the pupil.
  const isOverBlanks = below.length > 1 && below.every((row) => row.filter(hasLetter).length === 1);
  return (
    (isOverBlanks && filledCells(names).length > 2 && !names.some(isLowerCase)) ||
    names.some((name, at) => hasLetter(name) && isLabel(name, at)) ||
    (names.some((_, at) => everyCell(at, isLowerCase)) &&
      names.every((name, at) => isCapitalised(name) && everyCell(at, isUnlike)))
  );
}

/** `below` is given only for a table's first row, which needs less proof than a later one. */
function isHeader(names: string[], below: string[][] | null): boolean {
  if (names.length > 100 || filledCells(names).length < 2) return false;
  const roles = names.map((name) => (name ? nameIn(name)?.role : 'skip'));
  const isNamed = (name: string, at: number): unknown => roles[at] ?? languageNamed(name);
  const hasSeries = seriesIn(names).length > 0;
  if (roles.includes('hint') && (roles.includes('word') || hasSeries)) return true;
  if (roles.includes('word') && names.every(isNamed)) return true;
  if (!below?.length) return false;
  // `de, en` could also start a list of little words.
  if (names.every((name) => name.length < 3) && below.every((row) => row.join('').length < 7))
    return false;
  const isMain = (name: string, at: number): boolean =>
    isCapitalised(name) && (roles[at] === 'word' || roles[at] === 'hint');
  return (
    hasSeries ||
    (names.every((name) => wordCount(bareName(name)) <= 2 && !/[.!?]$/.test(name.slice(4))) &&
      (names.some(isMain) || standsOver(names, below) || names.filter(languageNamed).length > 1))
  );
}

/** The row that names a table's columns, or -1. */
export function findHeader(table: string[][]): number {
  const start = table.findIndex((row) => row.length > 0);
  const top = table.slice(start, start + MAX_PREAMBLE);
  const found = top.findIndex((names, at) => {
    const above = top.slice(0, at).filter((row) => row.length > 0);
    const below = table.slice(start + at + 1, start + at + 50).filter((row) => row.length > 0);
    // A typed line such as `word, meaning, letter` is a list of words.
    if (below.length === 0 && above.length === 0 && filledCells(names).length > 2) return false;
    // Among entries of its own shape, `term, meaning` is one more entry.
    const isApart =
      at < 2 ||
      top[at - 1]?.length === 0 ||
      above.every(
        (row) => filledCells(row).length < filledCells(names).length || /:$|^#/.test(row[0] ?? ''),
      );
    return (
      isApart && isHeader(names, above.every((row) => filledCells(row).length < 2) ? below : null)
    );
  });
  return found < 0 ? -1 : start + found;
}

/** Takes off the header and all above it, and the header's repeats further down. */
export function underHeader(
  rows: PackRow[],
  separator: string | null,
  hasHeader: boolean | undefined,
  leaveOut: LeaveOut,
): [string[] | null, PackRow[]] {
  const isPair = ({ cells }: PackRow): boolean =>
    /^(word,hint|hint,word)$/.test(cells.map((cell) => nameIn(cell)?.role).join()) ||
    cells.filter((cell) => cell.length > 3 && languageNamed(cell)).length > 1;
  const spaced = rows.slice(0, 100).flatMap((row) => (row.startsBlock ? [null, row] : row));
  const table = spaced.map((row) => (row?.written ? row.cells : row ? [row.text] : []));
  const first = hasHeader && (rows.slice(0, 3).find(({ cells }) => cells[1]) ?? rows[0]);
  const header = (separator ? spaced[findHeader(table)] : rows.slice(0, 2).find(isPair)) ?? first;
  if (!header || hasHeader === false) return [null, rows];
  const { cells, written, text } = header;
  const start = rows.indexOf(header);
  const isLeftOut = (row: PackRow, at: number): boolean =>
    at < start
      ? !row.isItem && leaveOut(row, 'heading')
      : row.text === text && leaveOut(row, 'header');
  const names = (written ?? cells).map((_, at) => cells[at] ?? '');
  return [names.length > 1 ? names : null, rows.filter((row, at) => !isLeftOut(row, at))];
}
