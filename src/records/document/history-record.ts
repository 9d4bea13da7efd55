import * as v from 'valibot';
import { count, moment } from '@/protocol/schemas';
import type { SaveFormat } from '@/shared/storage/save-format';

/** Each of these is under the path of a record or a photo: `<its store>/<its id>`. */

export const pathOf = ({ key }: { key: string }, id: string): string => `${key}/${id}`;

export function splitPath(path: string): [store: string, id: string] {
  const at = path.indexOf('/');
  return [path.slice(0, at), path.slice(at + 1)];
}

const bytes = v.instance(ArrayBuffer);

export const bufferOf = (view: Uint8Array): ArrayBuffer => view.slice().buffer;

/** The whole of a record's Yjs document. */
export const historyFormat: SaveFormat<{ id: string; bytes: ArrayBuffer }> = {
  key: 'histories',
  migrations: [],
  schema: v.object({ id: v.string(), bytes }),
};

/** When a history next needs looking at: it has deleted rows to purge, or a later version wrote it. */
export const dueFormat: SaveFormat<{ id: string; at: number }> = {
  key: 'due',
  migrations: [],
  schema: v.object({ id: v.string(), at: moment }),
};

/** What her copy lacks. With no bytes, it is to have the whole thing in place of its own. */
export const unsentFormat: SaveFormat<{ id: string; bytes: ArrayBuffer | null; stamp: string }> = {
  key: 'unsent',
  migrations: [],
  schema: v.object({
    id: v.string(),
    bytes: v.fallback(v.nullable(bytes), null),
    stamp: v.string(),
  }),
};

const cursor = v.object({ id: v.string(), fetchedTo: count, sentTo: count });
export type Cursor = v.InferOutput<typeof cursor>;

/** How far this device is with her copy. With no cursor, nothing is noted as unsent. */
export const cursorFormat: SaveFormat<Cursor> = { key: 'cursors', migrations: [], schema: cursor };
