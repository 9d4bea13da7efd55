import { shareOf } from '../../../../engine/collections';
import { filled, keyOf } from '../../../../shared/tables/cells';
import { knownHeaders, nameColumnAt } from './find-header';
import { isCommonGivenName } from './given-names';
import { columnOf, type Row } from './meanings';
import { isLabel, isPlaceholder } from './values';

const STAFF_HEADING = /^(teachers?|instructors?|staff|parents|profesor(es|ado)|docentes)$/;
const PAGE_NUMBER = /\b(page|p[aá]g(ina)?)\.? \d/i;

function rowKey(cells: string[]): string {
  return filled(cells).map(keyOf).join();
}

function hasOneCell(row: Row | undefined): row is Row {
  return row !== undefined && filled(row.cells).length === 1;
}

/** Whether a row has words where the rows above and below it have numbers or addresses. */
function headsOtherColumns(row: Row, above: Row[], below: Row[]): boolean {
  const isCoded = (cell: string): boolean => /[\d@]/.test(cell);
  const cells = filled(row.cells);
  if (cells.length < 2 || below.length === 0 || cells.some(isCoded)) return false;
  if (cells.some((cell) => cell.split(/[ ,]/, 4).some(isCommonGivenName))) return false;
  if (knownHeaders(cells) > 1 || cells.filter(isLabel).length > 1) return true;
  const clashes = row.cells.filter(
    (cell, at) =>
      cell &&
      !isPlaceholder(cell) &&
      [above, below].every((rows) => shareOf(columnOf(rows, at), isCoded) === 1),
  );
  return clashes.length > 1 || (clashes.length > 0 && isLabel(cells[0] ?? ''));
}

/**
 * The rows under a header, up to the start of another block. A blank row alone ends nothing, as
 * hand-made sheets are full of them, and a header repeated on each page is passed over.
 */
export function blockRows(rows: Row[], headerAt: number): Row[] {
  const header = rows[headerAt]?.cells ?? [];
  const own = rowKey(header);
  const preamble = new Set(rows.slice(0, headerAt).map(({ cells }) => rowKey(cells)));
  const block: Row[] = [];
  let sinceGap = Infinity;

  for (const [at, row] of rows.entries()) {
    if (at <= headerAt) continue;
    sinceGap = row.line - (rows[at - 1]?.line ?? 0) > 1 ? 0 : sinceGap + 1;
    const last = block.at(-1);
    const isTitled =
      hasOneCell(last) &&
      last === rows[at - 1] &&
      (sinceGap === 1 || /^\d+\. /.test(last.cells[0] ?? ''));
    const opens = sinceGap === 0 || isTitled;
    const isRepeat =
      keyOf(row.cells[0] ?? '') === keyOf(header[0] ?? '') && rowKey(row.cells) === own;

    if (isRepeat) {
      const isNewPage =
        !isTitled || preamble.has(rowKey(last.cells)) || PAGE_NUMBER.test(last.cells.join());
      if (isTitled) block.pop();
      if (isNewPage) continue;
      break;
    }
    if (!opens || block.length === 0) {
      block.push(row);
      continue;
    }
    const isOtherHeader =
      (nameColumnAt(rows, at) >= 0 &&
        (knownHeaders(row.cells) > 1 || !row.cells.some((cell) => /\d/.test(cell)))) ||
      headsOtherColumns(row, block.slice(0, 20), rows.slice(at + 1, at + 3));
    if (isOtherHeader && isTitled) block.pop();
    if (isOtherHeader || (hasOneCell(row) && STAFF_HEADING.test(rowKey(row.cells)))) break;
    block.push(row);
  }
  return block;
}
