import { replacedAt } from '@/engine/collections';
import { withNotesApart } from '@/records/packs/reader/notes';
import { picksIn } from '@/records/packs/reader/quiz';
import {
  isBlank,
  listsOf,
  otherHintsIn,
  placeIn,
  placesOf,
  ROLES,
  withAnswersSplit,
  withColumnAt,
  type Column,
  type PackTable,
  type Role,
  type TableRow,
} from '@/records/packs/table/pack-table';
import { cleanCell, filledCells } from '@/shared/tables/cells';

export type Edit = (table: PackTable) => PackTable;

export const editRow =
  (at: number, change: (row: TableRow) => Partial<TableRow>): Edit =>
  (table) => ({
    ...table,
    rows: table.rows.map((row, place) => (place === at ? { ...row, ...change(row) } : row)),
  });

export const setCell =
  (row: number, column: number, text: string): Edit =>
  (table) =>
    editRow(row, ({ cells }) => ({
      cells: table.columns.map((_, at) => (at === column ? text : (cells[at] ?? ''))),
    }))(table);

export const addRow: Edit = (table) => ({ ...table, rows: [...table.rows, { cells: [] }] });

export const removeRow =
  (at: number): Edit =>
  (table) => ({ ...table, rows: table.rows.filter((_, place) => place !== at) });

export const addColumn =
  (role: Role, at: number): Edit =>
  (table) =>
    withColumnAt(table, at, { role }, []);

export const removeColumn =
  (at: number): Edit =>
  ({ columns, rows }) => ({
    columns: columns.filter((_, place) => place !== at),
    rows: rows.map((row) => ({ ...row, cells: row.cells.filter((_, place) => place !== at) })),
  });

/** A line that was joined to the question above leaves that again. */
export const bringBack =
  (at: number): Edit =>
  (table) => {
    const back = editRow(at, () => ({ leftOut: undefined }))(table);
    if (table.rows[at]?.leftOut !== 'joined') return back;
    const text = ` ${filledCells(table.rows[at].cells).join(' ')}`;
    let above = at;
    while (table.rows[above]?.leftOut) above--;
    return editRow(above, ({ cells }) => ({ cells: cells.map((cell) => cell.replace(text, '')) }))(
      back,
    );
  };

/** Columns that become answers give up their notes, as those that were read as answers have. */
const setRoles =
  (roleOf: (role: Role, at: number) => Role): Edit =>
  (table) => {
    const columns = table.columns.map((column, at) => {
      const role = roleOf(column.role, at);
      return role === column.role ? column : { role };
    });
    return placesOf(columns, 'word')
      .filter((at) => table.columns[at]?.role !== 'word')
      .reduceRight(withNotesApart, { columns, rows: table.rows });
  };

export const setRole = (column: number, role: Role): Edit =>
  setRoles((old, at) => (at === column ? role : old));

export const nameColumn =
  (column: number, name: string): Edit =>
  (table) => ({
    ...table,
    columns: replacedAt(table.columns, column, { role: 'otherHint', name }),
  });

export const swapSides = setRoles((role) =>
  role === 'word' ? 'hint' : role === 'hint' ? 'word' : role,
);

/** Takes the reading that the reader did not. */
export const readOtherwise: Edit = (table) => {
  const answers = placesOf(table.columns, 'word');
  return setRoles((role, at) => {
    if (table.doubt === 'pairs') return role === 'hint' ? 'word' : role;
    return at === answers[1] ? 'hint' : answers.indexOf(at) > 1 ? 'skip' : role;
  })(table);
};

export const setHeader =
  (isOn: boolean): Edit =>
  (table) => {
    const at = table.rows.findIndex(({ leftOut }) => leftOut === (isOn ? undefined : 'header'));
    return editRow(at, () => ({ leftOut: isOn ? 'header' : undefined }))(table);
  };

/** Says what follows the comma in `big, large`. As part of the answer, it goes back there. */
export const setSecondParts =
  (role: 'also' | 'note' | 'word'): Edit =>
  (table) =>
    table.columns.reduceRight((sofar, { isSecondPart }, at) => {
      if (!isSecondPart) return sofar;
      if (role !== 'word') return { ...sofar, columns: replacedAt(sofar.columns, at, { role }) };
      const answer = placeIn(sofar.columns, at, 'word');
      const rows = sofar.rows.map((row) => ({
        ...row,
        cells: replacedAt(
          row.cells,
          answer,
          filledCells([row.cells[answer] ?? '', row.cells[at] ?? '']).join(', '),
        ),
      }));
      return removeColumn(at)({ ...sofar, rows });
    }, table);

export const splitAtSlashes: Edit = (table) =>
  placesOf(table.columns, 'word').reduce(
    (sofar, at) =>
      withAnswersSplit(sofar, at, (cell) => filledCells(cell.split('/').map(cleanCell))),
    table,
  );

/** Whether the answers that were read could all be the numbers or letters of choices. */
export function hasPicks({ columns, rows }: PackTable): boolean {
  const [[answer = 0], options] = [placesOf(columns, 'word'), placesOf(columns, 'wrong')];
  const kept = rows.filter((row) => !row.leftOut && !isBlank(row));
  const picks = ({ line, cells }: TableRow): unknown =>
    line && cells[options[picksIn(cells[answer] ?? '')[0] ?? -1] ?? -1];
  return options.length > 1 && kept.length > 0 && kept.every(picks);
}

/** One table under the other, each cell under its role. Lists side by side are stacked. */
export function joined(first: PackTable, second: PackTable): PackTable {
  if (second.rows.every(isBlank)) return first;
  if (first.rows.every(isBlank)) return second;
  const lists = [first, second].flatMap((table) => {
    const own = listsOf(table.columns).map(({ places }) => places);
    return (own.length > 0 ? own : [table.columns.map((_, at) => at)]).map((places, list) => ({
      rows:
        list === 0
          ? table.rows
          : table.rows.flatMap(({ cells, line, leftOut }) => (leftOut ? [] : { cells, line })),
      named: otherHintsIn(table.columns, places),
      having: (role: Role) => places.filter((at) => table.columns[at]?.role === role),
    }));
  });
  const names = [...new Set(lists.flatMap(({ named }) => [...named.keys()]))];
  const slots = ROLES.flatMap((role): (Column & { nth: number })[] =>
    role === 'otherHint'
      ? names.map((name, nth) => ({ role, name, nth }))
      : Array.from(
          { length: Math.max(...lists.map(({ having }) => having(role).length)) },
          (_, nth) => ({ role, nth }),
        ),
  );
  const rows = lists.flatMap(({ rows: own, having, named }) => {
    const places = slots.map(
      ({ role, name, nth }) => (name ? named.get(name) : having(role)[nth]) ?? -1,
    );
    // A header's names would no longer be those of the columns.
    return own.flatMap((row: TableRow) =>
      row.leftOut === 'header' ? [] : { ...row, cells: places.map((at) => row.cells[at] ?? '') },
    );
  });
  return {
    columns: slots.map(({ role, name }): Column => ({ role, ...(name && { name }) })),
    rows: rows.filter((row) => !isBlank(row)),
  };
}

/** Carries a second reading of the same lines into a table that was edited after the first. */
export function reread(table: PackTable, old: PackTable, fresh: PackTable): PackTable {
  const byLine = new Map(fresh.rows.map(({ line, cells }) => [line, cells]));
  const becomes = new Map(
    old.rows.flatMap(({ line, cells }) =>
      cells.map((cell, at) => [cell, cell && byLine.get(line)?.[at]] as const),
    ),
  );
  const rows = table.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => becomes.get(cell) || cell),
  }));
  const columns = table.columns.map((column) =>
    column.name ? { ...column, name: becomes.get(column.name) || column.name } : column,
  );
  return { ...table, columns, rows };
}
