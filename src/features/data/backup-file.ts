import * as v from 'valibot';
import type { Photo } from '@/records/classes/class-record';
import { keySecretsFormat } from '@/records/copies/key-records';
import { formatAt, RECORD_FORMATS } from '@/records/document/formats';
import { pathOf } from '@/records/document/history-record';
import type { BackedUp } from '@/records/document/restore';
import { fromBase64 } from '@/shared/files/base64';
import { Refusal } from '@/shared/files/refusal';
import { readUserFile } from '@/shared/files/user-file';
import {
  defaultsOf,
  readVersioned,
  withVersion,
  type SaveFormat,
} from '@/shared/storage/save-format';
import { backupFormat, backupSchema, type BackupContent } from './backup-format';
import {
  CHILD_KEYS,
  gatherSaves,
  SAVE_FORMATS,
  SAVE_KEYS,
  type SaveKey,
  type Saves,
} from './saves';

export interface Backup {
  savedAt: number;
  /** The device's, and its first child's. */
  saves: Saves;
  /** The other children's, by their ids. Only their `CHILD_KEYS` count. */
  children: Record<string, Saves>;
  records: BackedUp[];
  photos: Photo[];
}

/** A backup has the secrets among its saves. Which of them goes with her key is for the copy alone. */
export const BACKED_UP_FORMATS = RECORD_FORMATS.filter(({ key }) => key !== keySecretsFormat.key);

function withVersions(saves: Saves, keys: SaveKey[]): Record<string, unknown> {
  const versioned = <K extends SaveKey>(key: K): [K, unknown] => [
    key,
    withVersion(SAVE_FORMATS[key], saves[key]),
  ];
  return Object.fromEntries(keys.map(versioned));
}

export function contentOf({ savedAt, saves, children, records, photos }: Backup): BackupContent {
  const lists = BACKED_UP_FORMATS.map((format): [string, unknown[]] => [
    format.key,
    records.flatMap(({ path, record }) =>
      record && formatAt(path) === format ? withVersion(format, record) : [],
    ),
  ]);
  const parts = {
    savedAt,
    saves: withVersions(saves, SAVE_KEYS),
    children: Object.fromEntries(
      Object.entries(children).map(([id, own]) => [id, withVersions(own, CHILD_KEYS)]),
    ),
    ...Object.fromEntries(lists),
  };
  const histories = records.flatMap(({ path, history }): BackupContent['histories'] =>
    history ? [[path, history]] : [],
  );
  return { parts, histories, photos };
}

function whole<T>(format: SaveFormat<T>, versioned: unknown): T {
  const opened = readVersioned(format, versioned);
  if (opened.status === 'ok') return opened.state;
  throw new Refusal(opened.status === 'newer' ? 'file-newer' : 'file-damaged');
}

function savesIn(saves: Record<string, unknown>): Saves {
  if (!Object.keys(saves).every((key) => key in SAVE_FORMATS)) throw new Refusal('file-newer');
  return gatherSaves((key) =>
    key in saves ? whole(SAVE_FORMATS[key], saves[key]) : defaultsOf(SAVE_FORMATS[key]),
  );
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  try {
    return fromBase64(base64);
  } catch {
    throw new Refusal('file-damaged');
  }
}

/** All of the file, or a Refusal. */
export async function readBackup(file: Blob): Promise<Backup> {
  const { savedAt, saves, children, photos, histories, ...lists } = v.parse(
    backupSchema,
    await readUserFile(backupFormat, file),
  );
  const records = new Map(
    BACKED_UP_FORMATS.flatMap((format) =>
      (lists[format.key] ?? [])
        .map((one) => whole(format, one))
        .map((record) => [pathOf(format, record.id), record] as const),
    ),
  );
  return {
    savedAt,
    saves: savesIn(saves),
    children: Object.fromEntries(Object.entries(children).map(([id, own]) => [id, savesIn(own)])),
    records: [...new Set([...records.keys(), ...Object.keys(histories)])].map((path) => {
      if (!BACKED_UP_FORMATS.some((format) => format === formatAt(path)))
        throw new Refusal('file-newer');
      const history = histories[path];
      return {
        path,
        record: records.get(path) ?? null,
        history: history === undefined ? null : bytesOf(history),
      };
    }),
    photos: photos.map(({ id, jpeg }) => ({ id, bytes: bytesOf(jpeg).buffer })),
  };
}
