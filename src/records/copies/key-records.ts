import * as v from 'valibot';
import { validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { keyText } from '@/shared/boxes/secrets-save';
import { optionalId, type SaveFormat } from '@/shared/storage/save-format';

interface KeySecrets {
  /** That of the key's copy. */
  id: string;
  /** Every device that has the key sets homework with the first. */
  secrets: string[];
  /** The id of the key that was changed for this one. */
  replaces: string | null;
}

export const keySecretsFormat: RecordFormat<KeySecrets> = {
  key: 'key-secrets',
  migrations: [],
  lists: {},
  schema: v.object({ id: v.string(), secrets: validItemsOf(keyText), replaces: optionalId }),
};

/** The file that she picked, under its key's id. Only IndexedDB can hold one. */
export const fileHandleFormat: SaveFormat<{ id: string; handle: FileSystemFileHandle }> = {
  key: 'file-handles',
  migrations: [],
  schema: v.object({
    id: v.string(),
    handle: v.custom<FileSystemFileHandle>((handle) =>
      v.is(v.object({ kind: v.literal('file') }), handle),
    ),
  }),
};
