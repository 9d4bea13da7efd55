import { fileText } from '@/records/packs/reader/open-file';
import { readPack } from '@/records/packs/reader/read-pack';
import { entriesOf, reviewOf } from '@/records/packs/table/review';

/** A table, the entries that it would be saved as, and its lines with why any is left out. */
export function outcomeOf(table) {
  const { found, marks } = reviewOf(table);
  const lines = table.rows.map(({ line }, at) => ({ line, why: marks.get(at)?.leftOut }));
  return { table, marks, lines, entries: entriesOf(table, found) };
}

export const read = async (content, choices) =>
  outcomeOf(await readPack(await fileText(new Blob([content])), choices));

/** Entries as `word=hint|word`. */
export const brief = ({ entries }) =>
  entries.map(({ word, hint }) => (hint ? `${word}=${hint}` : word)).join('|');
