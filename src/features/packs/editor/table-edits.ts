import { replacedAt } from '@/engine/collections';
import { withNotesApart } from '@/records/packs/reader/notes';
import { picksIn } from '@/records/packs/reader/quiz';
import {
  isBlank,
  listsOf,
  othersIn,
  placeIn,
  placesOf,
  withAnswersSplit,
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

/** `big, large (adj.)`. Of `run` and `to run`, the longer says it all. */
function asOneText(answers: string[], notes: string[]): string {
  const isNew = (part: string): boolean =>
    part !== '' && !answers.some((one) => one !== part && ` ${one} `.includes(` ${part} `));
  const note = notes.filter(isNew).join('; ');
  return answers.filter(isNew).join(', ') + (note && ` (${note})`);
}

/** Other answers and notes belong to their answer, so they go with it when it becomes the question. */
const withAnswersWhole: Edit = (table) => {
  const { columns } = table;
  const lists = listsOf(columns);
  const rows = table.rows.map((row) => {
    const cells = row.cells.map((cell, at) => {
      const places = lists.find(({ answer }) => answer === at)?.places;
      if (!places || row.leftOut) return cell;
      const cellsOf = (role: Role): string[] =>
        places.flatMap((one) => (columns[one]?.role === role && row.cells[one]) || []);
      return asOneText([cell, ...cellsOf('also').flatMap(othersIn)], cellsOf('note'));
    });
    return { ...row, cells };
  });
  return columns.reduceRight<PackTable>(
    (sofar, { role }, at) => (role === 'also' || role === 'note' ? removeColumn(at)(sofar) : sofar),
    { columns, rows },
  );
};

const SWAPPED: Partial<Record<Role, Role>> = { word: 'hint', hint: 'word' };
const beforeSwap = new WeakMap<PackTable, PackTable>();

/** A second press gives back the very table that she had. */
export const swapSides: Edit = (table) => {
  const swapped =
    beforeSwap.get(table) ?? setRoles((role) => SWAPPED[role] ?? role)(withAnswersWhole(table));
  beforeSwap.set(swapped, table);
  return swapped;
};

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
      const rows = sofar.rows.map((row) => {
        const whole = [answer, at].flatMap((one) => row.cells[one] || []).join(', ');
        return { ...row, cells: replacedAt(row.cells, answer, whole) };
      });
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
