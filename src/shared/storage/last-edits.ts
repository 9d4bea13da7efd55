import * as v from 'valibot';
import { validItemsOf } from '@/protocol/schemas';
import { wasErased } from './erasure';
import { openSaveFile } from './local-storage';
import type { SaveFormat } from './save-format';

/**
 * A page that is left drops its unfinished writes to IndexedDB. localStorage is written at once, so
 * the drafts that were on their way wait there for the next page.
 */

const lastEdit = v.object({
  store: v.string(),
  route: v.string(),
  /** With its version. Null if it was saved or thrown away. */
  draft: v.unknown(),
});
type LastEdit = v.InferOutput<typeof lastEdit>;

export const lastEditsFormat: SaveFormat<{ edits: LastEdit[] }> = {
  key: 'last-edits',
  migrations: [],
  schema: v.object({ edits: validItemsOf(lastEdit) }),
};

const file = openSaveFile(lastEditsFormat);

export const lastEditsIn = (store: string): LastEdit[] =>
  file.read().edits.filter((edit) => edit.store === store);

const allBut = (store: string, route: string): LastEdit[] =>
  file.read().edits.filter((edit) => edit.store !== store || edit.route !== route);

const hasBytes = (data: unknown): boolean =>
  data instanceof ArrayBuffer ||
  (typeof data === 'object' && data !== null && Object.values(data).some(hasBytes));

/** False if there is no room, or the draft has a file's bytes in it, which JSON would lose. */
export function keepLastEdit({ store, route, draft }: LastEdit): boolean {
  if (wasErased()) return true;
  return (
    !hasBytes(draft) && file.write({ edits: [...allBut(store, route), { store, route, draft }] })
  );
}

export function forgetLastEdit(store: string, route: string): void {
  if (lastEditsIn(store).some((edit) => edit.route === route))
    file.write({ edits: allBut(store, route) });
}
