import { memoizeByObject } from '@/engine/collections';
import { characters } from '@/engine/letters';
import { givesAway } from '@/engine/rounds/hints';
import { withDistinctKeys, type PackEntry } from '@/engine/study/cards';
import {
  MAX_HINT_LENGTH,
  MAX_UNITS_PER_CHARACTER,
  MAX_WORD_LENGTH,
  MAX_WRONG_ANSWERS,
} from '@/engine/study/entry-schema';
import { cleanCell, filledCells } from '@/shared/tables/cells';
import {
  listsOf,
  namesOf,
  otherHintsIn,
  othersIn,
  type Column,
  type Guess,
  type PackTable,
  type Role,
  type TableRow,
} from './pack-table';

/** Why a row cannot be an entry as it stands. */
export type Problem = 'no-word' | 'too-long' | 'hint-too-long' | 'repeated';
/** Why a row that is kept deserves a look. */
export type Doubt = 'no-hint' | 'gives-away' | 'many-wrong' | 'not-emoji' | 'unused-cell';
export type Mark = { leftOut: Guess | Problem } | { doubt: Doubt };

export interface FoundEntry {
  entry: PackEntry;
  row: number;
  list: number;
}

export interface Review {
  found: FoundEntry[];
  /** By the place of the row. */
  marks: Map<number, Mark>;
}

interface Reading {
  entry: PackEntry;
  /** Equal for entries that say the same. */
  key: string;
  problem: Problem | null;
  doubt?: Doubt;
}

const EMOJI =
  /^(?:\p{RI}{2}|[#*\d]\uFE0F?\u20E3|\p{ExtPict}(?:\p{EMod}|\uFE0F|[\u{E0020}-\u{E007F}]|\u200D\p{ExtPict})*)$/u;

export const isEmoji = (text: string): boolean => text.length < 32 && EMOJI.test(text);

const isLonger = (limit: number, texts: string[]): boolean =>
  texts.some(
    (text) =>
      text.length > limit * MAX_UNITS_PER_CHARACTER ||
      (text.length > limit && characters(text).length > limit),
  );

function problemWith(entry: PackEntry): Problem | null {
  const { word, hint, also = [], wrong = [], note = '', sentence = '', otherHints = {} } = entry;
  if (isLonger(MAX_WORD_LENGTH, [word, ...also, ...wrong])) return 'too-long';
  if (!/[\p{L}\p{N}]/u.test(word)) return 'no-word';
  return isLonger(MAX_HINT_LENGTH, [hint, note, sentence, ...Object.values(otherHints)])
    ? 'hint-too-long'
    : null;
}

function readingOf(
  cellsOf: (role: Role) => string[],
  others: [name: string, hint: string][],
  image: TableRow['image'],
): Reading {
  const [word = ''] = cellsOf('word');
  const also = cellsOf('also').flatMap(othersIn);
  const wrong = cellsOf('wrong').filter((one) => one !== word && !also.includes(one));
  const hint = cellsOf('hint').join('; ');
  const note = cellsOf('note').join('; ');
  const sentence = cellsOf('sentence').join(' ');
  const picture = cellsOf('picture').find(isEmoji);
  const entry = {
    word,
    hint,
    ...(others.length > 0 && { otherHints: Object.fromEntries(others) }),
    ...(also.length > 0 && { also }),
    ...(wrong.length > 0 && { wrong: wrong.slice(0, MAX_WRONG_ANSWERS) }),
    ...(note && { note }),
    ...(sentence && { sentence }),
    ...(picture && { picture }),
    ...(image && { image }),
  };
  const problem = problemWith(entry);
  const doubts: [Doubt, boolean][] = [
    ['many-wrong', wrong.length > MAX_WRONG_ANSWERS],
    ['not-emoji', !picture && cellsOf('picture').length > 0],
    ['gives-away', !problem && hint !== '' && wrong.length === 0 && givesAway(hint, word)],
  ];
  return { entry, key: JSON.stringify(entry), problem, doubt: doubts.find(([, is]) => is)?.[0] };
}

/** What each list has in a row, or null. It is remembered, so that a keystroke costs one row. */
const readerOf = memoizeByObject((columns: Column[]) => {
  const lists = listsOf(columns).map(({ places }) => ({
    places,
    named: [...otherHintsIn(columns, places)],
  }));
  const hasPictures = columns.some(({ role }) => role === 'picture');
  return memoizeByObject((row: TableRow) =>
    lists.map(({ places, named }, list) => {
      const cells = places.map((at) => cleanCell(row.cells[at] ?? ''));
      const roles = places.map((at) => columns[at]?.role);
      const cellsOf = (role: Role): string[] => [
        ...new Set(filledCells(cells.filter((_, at) => roles[at] === role))),
      ];
      const others = named
        .map(([name, at]): [string, string] => [name, cleanCell(row.cells[at] ?? '')])
        .filter(([, hint]) => hint);
      const image = hasPictures && list === 0 ? row.image : undefined;
      const hasText = cells.some((cell, at) =>
        roles[at] === 'skip' ? lists.length === 1 && /\p{L}/u.test(cell) : cell,
      );
      return image || hasText ? readingOf(cellsOf, others, image) : null;
    }),
  );
});

/** The entries that a table stands for, and the rows that need her eye. */
export const reviewOf = memoizeByObject((table: PackTable): Review => {
  const { columns, rows } = table;
  const read = readerOf(columns);
  const marks = new Map<number, Mark>();
  const found: FoundEntry[] = [];
  const seen = new Set<string>();
  rows.forEach((row, at) => {
    // Lists under headings or side by side may become a pack each, so each keeps its own words.
    if (row.leftOut === 'heading' || row.leftOut === 'title') seen.clear();
    if (row.leftOut) return void marks.set(at, { leftOut: row.leftOut });
    read(row).forEach((reading, list, { length }) => {
      if (!reading) return;
      const key = length > 1 && !isGrid(table) ? list + reading.key : reading.key;
      const leftOut = reading.problem ?? (seen.has(key) && 'repeated');
      if (leftOut) return void marks.set(at, { leftOut });
      if (reading.doubt && !marks.has(at)) marks.set(at, { doubt: reading.doubt });
      seen.add(key);
      found.push({ entry: reading.entry, row: at, list });
    });
  });

  /** Marks the few that are unlike the rest. */
  function markOdd(doubt: Doubt, isOdd: (one: FoundEntry) => unknown): void {
    const odd = found.filter(isOdd);
    if (odd.length * 3 > found.length) return;
    for (const { row } of odd) if (!marks.has(row)) marks.set(row, { doubt });
  }
  markOdd('no-hint', ({ entry }) => !entry.hint && !entry.picture && !entry.image);
  const names = namesOf(table);
  markOdd('unused-cell', ({ row }) =>
    columns.some(({ role }, at) => role === 'skip' && !names[at] && rows[row]?.cells[at]),
  );
  // Lists side by side are read down, and a plain grid across.
  return { found: isGrid(table) ? found : found.sort((a, b) => a.list - b.list), marks };
});

const isGrid = memoizeByObject(
  (table: PackTable) =>
    table.columns.every(({ role }) => role === 'word') && namesOf(table).length === 0,
);

/** Entries as they are saved, each once. One whose answer is unchanged keeps its key. */
export function entriesOf({ rows }: PackTable, found: FoundEntry[]): PackEntry[] {
  const once = new Map(found.map((one) => [JSON.stringify(one.entry), one]));
  const all = [...once.values()].map(({ entry, row }, place) => {
    const saved = rows[row]?.saved;
    const isNew = saved?.word !== entry.word;
    return { place, isNew, entry: isNew ? entry : { ...entry, ...saved } };
  });
  const oldFirst = all.sort((a, b) => Number(a.isNew) - Number(b.isNew));
  const entries: PackEntry[] = [];
  withDistinctKeys(oldFirst.map(({ entry }) => entry)).forEach((entry, at) => {
    entries[oldFirst[at]?.place ?? at] = entry;
  });
  return entries;
}
