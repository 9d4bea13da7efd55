import {
  isBlank,
  listsOf,
  otherHintsIn,
  ROLES,
  type Column,
  type PackTable,
  type TableRow,
} from './pack-table';

interface List {
  rows: TableRow[];
  /** Its columns and their places, by keys that are the same in any table. */
  columns: Map<string, Column & { at: number }>;
}

function listsIn({ columns, rows }: PackTable): List[] {
  const found = listsOf(columns).map(({ places }) => places);
  return (found.length > 0 ? found : [[...columns.keys()]]).map((places, nth) => {
    const names = new Map([...otherHintsIn(columns, places)].map(([name, at]) => [at, name]));
    const own: List['columns'] = new Map();
    for (const [at, column] of columns.entries()) {
      if (!places.includes(at)) continue;
      let key = [column.role, column.isSecondPart, names.get(at)].join();
      while (own.has(key)) key += '+';
      own.set(key, { ...column, name: names.get(at), at });
    }
    // What was left out, and a row's picture, stay with the first list.
    const bare = (): TableRow[] =>
      rows.flatMap(({ cells, line, leftOut }) => (leftOut ? [] : { cells, line }));
    return { columns: own, rows: nth === 0 ? rows : bare() };
  });
}

/** Each table under the last, each cell under its role. Lists side by side are stacked. */
export function joined(...all: [PackTable, ...PackTable[]]): PackTable {
  const tables = all.filter(({ rows }) => !rows.every(isBlank));
  if (tables.length < 2) return tables[0] ?? all[0];
  const lists = tables.flatMap(listsIn);
  const shared = [...new Map(lists.flatMap(({ columns }) => [...columns]))].sort(
    ([, a], [, b]) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
  );
  const rows = lists.flatMap((list) => {
    const places = shared.map(([key]) => list.columns.get(key)?.at ?? -1);
    return list.rows.map((row) => ({ ...row, cells: places.map((at) => row.cells[at] ?? '') }));
  });
  return {
    columns: shared.map(([, { role, name, isSecondPart }]) => ({ role, name, isSecondPart })),
    rows: rows.filter((row) => !isBlank(row)),
    doubt: tables.every(({ doubt }) => doubt === 'pairs') ? 'pairs' : undefined,
  };
}
