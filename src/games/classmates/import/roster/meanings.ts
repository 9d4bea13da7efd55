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

export type Meaning = (typeof MEANINGS)[number];

export interface Row {
  line: number;
  cells: string[];
}

/** The headers, the meanings and each row's cells all have the same length. */
export interface Roster {
  headers: string[] | null;
  meanings: Meaning[];
  rows: Row[];
}

export const isNameMeaning = (meaning: Meaning | undefined): boolean =>
  meaning === 'whole' || meaning === 'given' || meaning === 'family';

export function columnOf(rows: Row[], at: number): string[] {
  return rows.map(({ cells }) => cells[at] ?? '').filter(Boolean);
}
