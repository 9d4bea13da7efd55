import * as v from 'valibot';
import { moment } from '@/protocol/schemas';
import type { Photo } from '@/records/classes/class-record';
import { fromBase64, toBase64 } from '@/shared/files/base64';
import { Refusal } from '@/shared/files/refusal';
import { makeUserFile, readUserFile } from '@/shared/files/user-file';
import {
  defaultsOf,
  withVersion,
  readVersioned,
  unchanged,
  type SaveFormat,
} from '@/shared/storage/save-format';
import {
  byRecordKey,
  gatherSaves,
  RECORD_FORMATS,
  SAVE_FORMATS,
  SAVE_KEYS,
  type Everything,
  type RecordKey,
  type RecordLists,
  type SaveKey,
} from './everything';

export interface Backup extends Everything {
  savedAt: number;
}

/** Each part is sealed as it is in storage, so its own migrations also serve old backups. */
const schema = v.object({
  savedAt: moment,
  saves: v.record(v.string(), v.unknown()),
  ...byRecordKey(() => v.optional(v.array(v.unknown()), () => [])),
  photos: v.array(v.object({ id: v.string(), jpeg: v.string() })),
});

export const backupFormat: SaveFormat<v.InferOutput<typeof schema>> = {
  key: 'backup',
  migrations: [unchanged],
  schema,
};

export function makeBackup(backup: Backup): Blob {
  const { savedAt, saves, photos } = backup;
  const lists: RecordLists = backup;
  const sealedList = <K extends RecordKey>(key: K): unknown[] =>
    lists[key].map((record) => withVersion(RECORD_FORMATS[key], record));
  const sealed = <K extends SaveKey>(key: K): [K, unknown] => [
    key,
    withVersion(SAVE_FORMATS[key], saves[key]),
  ];
  return makeUserFile(backupFormat, {
    savedAt,
    saves: Object.fromEntries(SAVE_KEYS.map(sealed)),
    ...byRecordKey(sealedList),
    photos: photos.map(({ id, bytes }) => ({ id, jpeg: toBase64(new Uint8Array(bytes)) })),
  });
}

function whole<T>(format: SaveFormat<T>, sealed: unknown): T {
  const opened = readVersioned(format, sealed);
  if (opened.status === 'ok') return opened.state;
  throw new Refusal(opened.status === 'newer' ? 'file-newer' : 'file-damaged');
}

function photoOf({ id, jpeg }: { id: string; jpeg: string }): Photo {
  try {
    return { id, bytes: fromBase64(jpeg).buffer };
  } catch {
    throw new Refusal('file-damaged');
  }
}

/** All of the file, or a Refusal. */
export async function readBackup(file: Blob): Promise<Backup> {
  const { savedAt, saves, photos, ...lists } = await readUserFile(backupFormat, file);
  if (!Object.keys(saves).every((key) => key in SAVE_FORMATS)) throw new Refusal('file-newer');
  return {
    savedAt,
    saves: gatherSaves((key) =>
      key in saves ? whole(SAVE_FORMATS[key], saves[key]) : defaultsOf(SAVE_FORMATS[key]),
    ),
    ...(byRecordKey((key) =>
      lists[key].map((record) => whole<unknown>(RECORD_FORMATS[key], record)),
    ) as RecordLists),
    photos: photos.map(photoOf),
  };
}
