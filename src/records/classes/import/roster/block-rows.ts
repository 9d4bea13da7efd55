import { filledCells, keyOf } from '@/shared/tables/cells';
import { knownHeaders, nameColumnAt, standsOut } from './find-header';
import type { RosterRow } from './meanings';
import { isLabel, isStaffRole } from './values';

const PAGE_NUMBER = /\b(page|p[aá]g(ina)?|seite)\.? \d/i;

const rowKey = (cells: string[]): string => filledCells(cells).map(keyOf).join();
const hasOneCell = (row?: RosterRow): row is RosterRow =>
  filledCells(row?.cells ?? []).length === 1;

/**
 * The rows under a header, up to the start of another block. A blank row alone ends nothing, as
 * hand-made sheets are full of them, and a header repeated on each page is passed over.
 */
export function blockRows(rows: RosterRow[], headerAt: number): RosterRow[] {
  const header = rows[headerAt]?.cells ?? [];
  const own = rowKey(header);
  const preamble = new Set(rows.slice(0, headerAt).map(({ cells }) => rowKey(cells)));
  const block: RosterRow[] = [];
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
      (at + 1 < rows.length &&
        standsOut(row.cells, [...block.slice(0, 20), ...rows.slice(at + 1, at + 3)], 3));
    if (isOtherHeader && isTitled) block.pop();
    const key = rowKey(row.cells);
    if (isOtherHeader || (hasOneCell(row) && isLabel(key) && isStaffRole(key))) break;
    block.push(row);
  }
  return block;
}
