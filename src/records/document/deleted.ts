import * as v from 'valibot';
import type { TeacherDocument } from './document';
import { formatAt } from './formats';
import { dueFormat } from './history-record';
import { rulesOf, type NamedItem } from './record-format';
import { listOf, OWN_ROW, recordOf, rowsOf } from './rows';

/** What can still be brought back. */
export interface Deleted extends NamedItem {
  row: string;
  deletedAt: number;
}

/** The latest first. */
export async function recentlyDeleted(document: TeacherDocument): Promise<Deleted[]> {
  const found: Deleted[] = [];
  for (const { id: path } of await document.all(dueFormat)) {
    const format = formatAt(path);
    if (!format?.nameOf) continue;
    const history = await document.historyOf(path);
    const rows = [...history.rows()].filter(([, { deletedWith }]) => !deletedWith);
    const state = recordOf(format, new Map(rows.map(([row, { value }]) => [row, value])));
    const parsed = v.safeParse(format.schema, state);
    if (!parsed.success) continue;
    const record = parsed.output;
    const recordName = format.nameOf(record);
    const isGone = history.deletedAt(OWN_ROW) !== null;
    for (const [row, item] of rowsOf(format, record)) {
      const [deletedAt, list] = [history.deletedAt(row), listOf(row)];
      const name = row === OWN_ROW ? recordName : rulesOf(format, list)?.nameOf?.(item);
      if (deletedAt !== null && name !== undefined && isGone === (row === OWN_ROW))
        found.push({ path, row, list, recordName, name, deletedAt });
    }
  }
  return found.sort((a, b) => b.deletedAt - a.deletedAt);
}
