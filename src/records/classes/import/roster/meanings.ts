export const MEANINGS = [
  'ignore',
  'whole',
  'given',
  'family',
  'preferred',
  'nickname',
  'note',
  'pronouns',
  'username',
  'email',
  'id',
  'group',
  'role',
  'status',
  'photo',
] as const;

export type ColumnMeaning = (typeof MEANINGS)[number];

export interface RosterRow {
  line: number;
  cells: string[];
}

/** The headers, the meanings and each row's cells all have the same length. */
export interface Roster {
  headers: string[] | null;
  meanings: ColumnMeaning[];
  rows: RosterRow[];
  /** No known header said where the names are. */
  isGuess?: boolean;
  /** Of a header that was only guessed to be one. It is listed as left out, and can be brought back. */
  headerLine?: number;
}

export const isNameMeaning = (meaning: ColumnMeaning | undefined): boolean =>
  meaning === 'whole' || meaning === 'given' || meaning === 'family';

export function rosterColumn(rows: RosterRow[], at: number): string[] {
  return rows.map(({ cells }) => cells[at] ?? '').filter(Boolean);
}
