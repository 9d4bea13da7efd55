import * as v from 'valibot';
import { count, texts } from '@/engine/schemas';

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

const row = v.object({ line: count, cells: texts });

/** The headers, the meanings and each row's cells all have the same length. */
export const rosterSchema = v.object({
  headers: v.nullable(texts),
  meanings: v.array(v.picklist(MEANINGS)),
  rows: v.array(row),
  /** No known header said where the names are. */
  isGuess: v.exactOptional(v.boolean()),
  /** Of a header that was only guessed to be one. It is listed as left out, and can be brought back. */
  headerLine: v.exactOptional(count),
});

export type Roster = v.InferOutput<typeof rosterSchema>;
export type RosterRow = v.InferOutput<typeof row>;

export const isNameMeaning = (meaning: ColumnMeaning | undefined): boolean =>
  meaning === 'whole' || meaning === 'given' || meaning === 'family';

export function rosterColumn(rows: RosterRow[], at: number): string[] {
  return rows.map(({ cells }) => cells[at] ?? '').filter(Boolean);
}
