import { groupBy } from '@/engine/collections';
import { listsOf, type PackTable } from '@/records/packs/table/pack-table';
import type { FoundEntry } from '@/records/packs/table/review';
import { filledCells } from '@/shared/tables/cells';

export interface SeparateList {
  /** Empty where the table gives it none. */
  name: string;
  found: FoundEntry[];
  /** The rows that it was found in, with its own header. */
  table: PackTable;
}

/** Whether its lists came from several files or sheets. */
export const hasTitles = ({ rows }: PackTable): boolean =>
  rows.filter(({ leftOut }) => leftOut === 'title').length > 1;

/** The lists that stand side by side in a table, or else under its titles or its headings. */
export function separateLists(table: PackTable, found: FoundEntry[]): SeparateList[] {
  const { columns, rows } = table;
  const lists = listsOf(columns);
  const start = hasTitles(table) ? 'title' : 'heading';
  if (lists.length > 1 && start !== 'title') {
    // A title may stand over the numbers beside its list.
    const titlesIn = (cells: string[]): string[] =>
      lists.map(({ answer }) => cells[answer] || cells[answer - 1] || '');
    const titles = rows
      .filter(({ leftOut }) => leftOut === 'header' || leftOut === 'heading')
      .map(({ cells }) => titlesIn(cells))
      .find((names) => new Set(filledCells(names)).size === lists.length);
    return [...groupBy(found, ({ list }) => list)].map(([list, own]) => ({
      name: titles?.[list] ?? '',
      found: own,
      table,
    }));
  }
  let heading = -1;
  const headings = rows.map(({ leftOut }, at) => (heading = leftOut === start ? at : heading));
  return [...groupBy(found, ({ row }) => headings[row] ?? -1)].map(([at, own]) => ({
    name: filledCells(rows[at]?.cells ?? [])
      .join(': ')
      .replace(/:$/, ''),
    found: own,
    table: { columns, rows: rows.slice(Math.max(at, 0), headings.lastIndexOf(at) + 1) },
  }));
}
