import { shareOf } from '@/engine/statistics';
import {
  othersCell,
  placesOf,
  withColumn,
  type PackTable,
  type TableRow,
} from '../table/pack-table';

/** The places that `2`, `B` or `1,3` stands for. None for any other text. */
export function picksIn(cell: string): number[] {
  if (!/^[1-9A-F](\.0|([,; ]+[1-9A-F]){0,8})$/i.test(cell)) return [];
  const marks = cell.toUpperCase().match(/[1-9A-F]/g) ?? [];
  return marks.map((mark) => (Number(mark) ? Number(mark) - 1 : 'ABCDEF'.indexOf(mark)));
}

/** Moves each right choice, given by its number, letter or text, to the answer. The wrong ones close up. */
export function withChoicesPicked(table: PackTable, options: number[]): PackTable {
  const [answer = 0] = placesOf(table.columns, 'word');
  const choicesOf = (cells: string[]): string[] => options.map((at) => cells[at] ?? '');
  const picked = (cells: string[]): string[] =>
    picksIn(cells[answer] ?? '').flatMap((at) => choicesOf(cells)[at] || []);
  // Among the choices 3, 4 and 5, a `3` could be either, so the whole column decides.
  const named = shareOf(table.rows, ({ cells }) =>
    choicesOf(cells).find((one) => one === cells[answer]),
  );
  const isByPlace = shareOf(table.rows, ({ cells }) => picked(cells)[0]) >= named;
  // The answer goes before the choices, where it is seen.
  const order = table.columns.flatMap((_, at) =>
    at === Math.min(...options) ? [answer, at] : at === answer ? [] : at,
  );
  const others: string[] = [];
  const rows = table.rows.map((row, place): TableRow => {
    const cell = row.cells[answer] ?? '';
    const right = isByPlace && picksIn(cell).length > 0 ? picked(row.cells) : [cell];
    if (row.leftOut || right.length === 0) {
      const cells = order.map((at) => row.cells[at] ?? '');
      return { ...row, cells, leftOut: row.leftOut ?? 'no-choice' };
    }
    others[place] = othersCell(right.slice(1));
    const wrong = choicesOf(row.cells).filter((choice) => choice && !right.includes(choice));
    const cellAt = (at: number): string | undefined =>
      at === answer ? right[0] : options.includes(at) ? wrong[options.indexOf(at)] : row.cells[at];
    return { ...row, cells: order.map((at) => cellAt(at) ?? '') };
  });
  const columns = order.flatMap((at) => table.columns[at] ?? []);
  return withColumn({ columns, rows }, columns.length, { role: 'also' }, others);
}
