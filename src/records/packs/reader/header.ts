import { filledCells, wordCount } from '@/shared/tables/cells';
import { hasLetter, isCapitalised, isLowerCase } from './row';
import { bareName, isLanguageName, nameIn } from './vocabulary';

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

/** In any language, names are unlike what is under them: text over numbers, capitals over none. */
function standsOver(names: string[], below: string[][]): boolean {
  const everyCell = (at: number, test: (cell: string) => boolean): boolean => {
    const column = below.flatMap((cells) => cells[at] || []);
    return column.length > 1 && column.every(test);
  };
  const isUnlike = (cell: string): boolean => isLowerCase(cell) || wordCount(cell) > 3;
  return (
    names.some((name, at) => hasLetter(name) && everyCell(at, (cell) => /^[\d.,]+$/.test(cell))) ||
    (names.some((_, at) => everyCell(at, isLowerCase)) &&
      names.every((name, at) => isCapitalised(name) && everyCell(at, isUnlike)))
  );
}

/** `below` is given only for a table's first row, which needs less proof than a later one. */
function isHeader(names: string[], below: string[][] | null): boolean {
  if (names.length > 100 || filledCells(names).length < 2) return false;
  const roles = names.map((name) => (name ? nameIn(name)?.role : 'skip'));
  const isNamed = (name: string, at: number): boolean => Boolean(roles[at]) || isLanguageName(name);
  const hasSeries = seriesIn(names).length > 0;
  if (roles.includes('hint') && (roles.includes('word') || hasSeries)) return true;
  if (roles.includes('word') && names.every(isNamed)) return true;
  if (!below?.length) return false;
  const isMain = (name: string, at: number): boolean =>
    isCapitalised(name) && (roles[at] === 'word' || roles[at] === 'hint');
  return (
    hasSeries ||
    (names.every((name) => wordCount(bareName(name)) <= 2 && !/[.!?]$/.test(name.slice(4))) &&
      (names.some(isMain) || standsOver(names, below) || names.filter(isLanguageName).length > 1))
  );
}

/** The row that names a table's columns, or -1. */
export function findHeader(table: string[][]): number {
  const start = Math.max(
    0,
    table.findIndex((row) => row.length > 0),
  );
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
