import { shareOf } from '../../../../engine/collections';
import { cleanCell, filled, withoutMarker, wordCount } from '../../../../shared/tables/cells';
import type { Entry, PackHeader } from './header';
import { isPackTitle, isWordList, splitEntry } from './lines';

/** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
const FORMULA_ESCAPE = /^'(?=[-=+@])/;

/** Takes off escapes, and numbering where most words have it. An escaped dash is no bullet. */
function withoutMarks(entries: Entry[]): Entry[] {
  const words = filled(entries.map(({ word }) => word));
  const isNumbered = shareOf(words, (word) => withoutMarker(word) !== word) > 0.5;
  return entries.map(({ line, word, hint }) => ({
    line,
    word: (isNumbered ? withoutMarker(word) : word).replace(FORMULA_ESCAPE, ''),
    hint: hint.replace(FORMULA_ESCAPE, ''),
  }));
}

/** The entries under a header. `rows` are as written, so that a split hint can be put together. */
export function entriesUnderHeader(
  rows: string[][],
  header: PackHeader,
  separator: string | null,
): Entry[] {
  const names = rows[header.row] ?? [];
  const last = names.findLastIndex((name) => name.trim());
  const entries = rows.slice(header.row + 1).map((row, at) => {
    // Cells past the header's last come from a hint whose commas were not in quotes.
    const width = row.findLastIndex((cell) => cell.trim()) + 1;
    const canOverflow = header.hint >= 0 && (separator === ',' || separator === ';');
    const extraCells = canOverflow ? Math.max(width - last - 1, 0) : 0;
    const hint = header.hint < 0 ? [] : row.slice(header.hint, header.hint + extraCells + 1);
    return {
      line: header.row + at + 2,
      word: cleanCell(row[header.word + (header.word > header.hint ? extraCells : 0)] ?? ''),
      hint: cleanCell(hint.join(separator ?? '')),
    };
  });
  return withoutMarks(entries);
}

/** The entries of a table with no header: words then hints, or a grid of words. */
export function gridEntries(table: string[][]): Entry[] {
  let rows = table.flatMap((cells, at) => (cells.length > 0 ? [{ line: at + 1, cells }] : []));
  const top = filled(rows[0]?.cells ?? []);
  if (top.length === 1 && isPackTitle(top[0] ?? '')) rows = rows.slice(1);

  const column = (at: number): string[] => filled(rows.map(({ cells }) => cells[at] ?? ''));
  const [first = 0, second = -1] = Array.from({ length: 30 }, (_, at) => at).filter(
    (at) => shareOf(column(at), (cell) => /\p{L}/u.test(cell)) >= 0.5,
  );
  const lists = rows.map(({ cells }) => filled(cells.slice(first)));
  if (isWordList(lists)) {
    return rows.flatMap(({ line }, at) =>
      (lists[at] ?? []).map((word) => ({ line, word, hint: '' })),
    );
  }

  const isWordy = (at: number): number => shareOf(column(at), (cell) => wordCount(cell) > 3);
  const [word, hint] =
    second >= 0 &&
    isWordy(first) > 0.6 &&
    shareOf(column(second), (cell) => wordCount(cell) === 1) > 0.6
      ? [second, first]
      : [first, second];
  return withoutMarks(
    rows.map(({ line, cells }) => {
      const entry = { word: cells[word] ?? '', hint: cells[hint] ?? '' };
      return { line, ...((!entry.hint && splitEntry(entry.word)) || entry) };
    }),
  );
}
