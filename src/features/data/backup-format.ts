import * as v from 'valibot';
import { moment } from '@/protocol/schemas';
import type { Photo } from '@/records/classes/class-record';
import { toBase64 } from '@/shared/files/base64';
import { makeUserFile } from '@/shared/files/user-file';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';

/** Each part has its version, as it has in storage, so its own migrations also serve old backups. */
export const backupSchema = v.objectWithRest(
  {
    savedAt: moment,
    saves: v.record(v.string(), v.unknown()),
    children: v.optional(v.record(v.string(), v.record(v.string(), v.unknown())), {}),
    photos: v.array(v.object({ id: v.string(), jpeg: v.string() })),
    /** By path, in base64. Versions 1 and 2 have none. */
    histories: v.optional(v.record(v.string(), v.string()), {}),
  },
  // A list of records under the key of each of their formats.
  v.array(v.unknown()),
);

export const backupFormat: SaveFormat<Record<string, unknown>> = {
  key: 'backup',
  migrations: [unchanged, unchanged],
  schema: backupSchema,
};

/** A backup with its versions, and its bytes still to be encoded. The worker needs no other format. */
export interface BackupContent {
  parts: Record<string, unknown>;
  histories: [path: string, bytes: Uint8Array][];
  photos: Photo[];
}

export function makeBackup({ parts, histories, photos }: BackupContent): Blob {
  return makeUserFile(backupFormat, {
    ...parts,
    histories: Object.fromEntries(histories.map(([path, bytes]) => [path, toBase64(bytes)])),
    photos: photos.map(({ id, bytes }) => ({ id, jpeg: toBase64(new Uint8Array(bytes)) })),
  });
}
