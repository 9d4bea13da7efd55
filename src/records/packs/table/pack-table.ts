import type { PackEntry } from '@/engine/study/cards';
import type { EntryImage } from '@/engine/study/entry-image';
import { MAX_WRONG_ANSWERS } from '@/engine/study/entry-schema';
import { cleanCell, filledCells } from '@/shared/tables/cells';

/** What a column holds. `word` is the answer, `hint` the question, and `otherHint` the question for some pupils. */
export const ROLES = [
  'word',
  'hint',
  'otherHint',
  'also',
  'wrong',
  'note',
  'sentence',
  'picture',
  'skip',
] as const;
export type Role = (typeof ROLES)[number];

/** Why the reader took a line for no entry. All but the title of a file or a sheet can be overruled. */
export const GUESSES = [
  'title',
  'setting',
  'header',
  'heading',
  'total',
  'joined',
  'no-choice',
] as const;
export type Guess = (typeof GUESSES)[number];

export interface Column {
  role: Role;
  /** What its other questions are kept under, such as their language. */
  name?: string;
  /** It has what followed a comma in the answers, and she has yet to say what that is. */
  isSecondPart?: boolean;
}

export interface TableRow {
  cells: string[];
  /** Where it stood in the text that was read. */
  line?: number;
  leftOut?: Guess;
  /** The entry that it was saved as, which its progress goes by. */
  saved?: Pick<PackEntry, 'word' | 'nth'>;
  image?: EntryImage;
}

/** A pack as it is edited. Its cells mean what they say: all guessing is the reader's. */
export interface PackTable {
  columns: Column[];
  rows: TableRow[];
  /** How columns of short texts were taken, while she has not confirmed it. */
  doubt?: 'pairs' | 'grid';
}

export const placesOf = (columns: Column[], role: Role): number[] =>
  columns.flatMap((column, at) => (column.role === role ? at : []));

export const isBlank = ({ cells, image }: TableRow): boolean => !image && !cells.some(Boolean);

export const namesOf = ({ rows }: PackTable): string[] =>
  rows.find(({ leftOut }) => leftOut === 'header')?.cells ?? [];

export const MAX_COLUMN_NAME = 60;

/** The columns of other questions among some places, by names that are never empty nor alike. */
export function otherHintsIn(columns: Column[], places: number[]): Map<string, number> {
  const named = new Map<string, number>();
  for (const at of places.filter((one) => columns[one]?.role === 'otherHint')) {
    let name = cleanCell(columns[at]?.name ?? '').slice(0, MAX_COLUMN_NAME);
    while (!name || named.has(name)) name = `${name} #${named.size + 2}`.trim();
    named.set(name, at);
  }
  return named;
}

/** Each answer column makes a list with those after it, or with the question before it. */
export function listsOf(columns: Column[]): { answer: number; places: number[] }[] {
  const answers = placesOf(columns, 'word');
  const isHintFirst = (placesOf(columns, 'hint')[0] ?? Infinity) < (answers[0] ?? 0);
  const owners = columns.map(({ role }, at) =>
    role === 'hint' && isHintFirst
      ? (answers.find((answer) => answer > at) ?? answers.at(-1))
      : (answers.filter((answer) => answer <= at).at(-1) ?? answers[0]),
  );
  return answers.map((answer) => ({
    answer,
    places: owners.flatMap((owner, at) => (owner === answer ? at : [])),
  }));
}

/** The first column of a role in the list that another column is in, or -1. */
export function placeIn(columns: Column[], beside: number, role: Role): number {
  const list = listsOf(columns).find(({ places }) => places.includes(beside));
  return list?.places.find((at) => columns[at]?.role === role) ?? -1;
}

function inserted<T>(items: T[], at: number, item: T, filler: T): T[] {
  const before = Array.from({ length: at }, (_, place) => items[place] ?? filler);
  return [...before, item, ...items.slice(at)];
}

export function withColumnAt(
  table: PackTable,
  at: number,
  column: Column,
  cells: string[],
): PackTable {
  return {
    ...table,
    columns: inserted(table.columns, at, column, column),
    rows: table.rows.map((row, place) => ({
      ...row,
      cells: inserted(row.cells, at, cells[place] ?? '', ''),
    })),
  };
}

/** Gives a list one more column, if there is anything to put in it. */
export function withColumn(
  table: PackTable,
  answer: number,
  column: Column,
  cells: string[],
): PackTable {
  const at = placesOf(table.columns, 'word').find((next) => next > answer) ?? table.columns.length;
  return cells.some(Boolean) ? withColumnAt(table, at, column, cells) : table;
}

/** Makes a row of each answer that `answersIn` finds in one cell. */
export function withAnswersSplit(
  table: PackTable,
  answer: number,
  answersIn: (cell: string) => string[],
): PackTable {
  const own = listsOf(table.columns).find((list) => list.answer === answer)?.places ?? [];
  const rows = table.rows.flatMap((row) => {
    const words = row.line && !row.leftOut ? answersIn(row.cells[answer] ?? '') : [];
    if (words.length < 2) return row;
    return words.map((word, nth) => ({
      ...row,
      cells: row.cells.map((cell, at) =>
        at === answer ? word : nth === 0 || own.includes(at) ? cell : '',
      ),
    }));
  });
  return { ...table, rows };
}

const LOOSE_MARK = /,(?!\d)| \/ /;

/** Other answers are parted by semicolons, or by commas where there is none. `\;` is no parting. */
export function othersIn(cell: string): string[] {
  const parts = cell.includes(';') ? cell.match(/(?:\\[;\\]|[^;])+/g) : cell.split(LOOSE_MARK);
  return filledCells((parts ?? []).map((part) => cleanCell(part.replace(/\\([;\\])/g, '$1'))));
}

export function othersCell(others: string[]): string {
  const cell = others.map((one) => one.replace(/[;\\]/g, '\\$&')).join('; ');
  return !cell.includes(';') && LOOSE_MARK.test(cell) ? `${cell};` : cell;
}

/** Beyond answer and question, it has only the columns that are in use. */
export function tableOf(entries: PackEntry[]): PackTable {
  type Field = [Role, (entry: PackEntry) => string | undefined, name?: string];
  const names = new Set(entries.flatMap(({ otherHints = {} }) => Object.keys(otherHints)));
  const all: Field[] = [
    ['word', ({ word }) => word],
    ['hint', ({ hint }) => hint],
    ...[...names].map((name): Field => ['otherHint', ({ otherHints }) => otherHints?.[name], name]),
    ['also', ({ also = [] }) => othersCell(also)],
    ...Array.from({ length: MAX_WRONG_ANSWERS }, (_, at): Field => [
      'wrong',
      ({ wrong }) => wrong?.[at],
    ]),
    ['note', ({ note }) => note],
    ['sentence', ({ sentence }) => sentence],
    ['picture', ({ picture }) => picture],
  ];
  const fields = all.filter(
    ([role, cellOf], at) =>
      at < 2 || entries.some((entry) => cellOf(entry) || (role === 'picture' && entry.image)),
  );
  return {
    columns: fields.map(([role, , name]) => ({ role, ...(name && { name }) })),
    rows: entries.map((entry) => ({
      cells: fields.map(([, cellOf]) => cellOf(entry) ?? ''),
      saved: { word: entry.word, ...(entry.nth && { nth: entry.nth }) },
      ...(entry.image && { image: entry.image }),
    })),
  };
}
