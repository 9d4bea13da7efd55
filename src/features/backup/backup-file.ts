import * as v from 'valibot';
import { classFormat, type Photo } from '../../games/classmates/class-record';
import { practiceFormat } from '../../games/classmates/play/practice-record';
import { packFormat } from '../../games/words/packs/pack-record';
import { moment } from '../../protocol/schemas';
import { fromBase64, toBase64 } from '../../shared/files/base64';
import { Refusal } from '../../shared/files/refusal';
import { makeUserFile, readUserFile } from '../../shared/files/user-file';
import { defaultsOf, seal, unseal, type SaveFormat } from '../../shared/storage/save-format';
import { gatherSaves, SAVE_FORMATS, SAVE_KEYS, type Everything, type SaveKey } from './everything';

export interface Backup extends Everything {
  savedAt: number;
}

/** Each part is sealed as it is in storage, so its own migrations also serve old backups. */
const schema = v.object({
  savedAt: moment,
  saves: v.record(v.string(), v.unknown()),
  classes: v.array(v.unknown()),
  practice: v.array(v.unknown()),
  packs: v.array(v.unknown()),
  photos: v.array(v.object({ id: v.string(), jpeg: v.string() })),
});

export const backupFormat: SaveFormat<v.InferOutput<typeof schema>> = {
  key: 'backup',
  migrations: [],
  schema,
};

export function makeBackup({ savedAt, saves, classes, practice, packs, photos }: Backup): Blob {
  const sealed = <K extends SaveKey>(key: K): [K, unknown] => [
    key,
    seal(SAVE_FORMATS[key], saves[key]),
  ];
  return makeUserFile(backupFormat, {
    savedAt,
    saves: Object.fromEntries(SAVE_KEYS.map(sealed)),
    classes: classes.map((record) => seal(classFormat, record)),
    practice: practice.map((record) => seal(practiceFormat, record)),
    packs: packs.map((record) => seal(packFormat, record)),
    photos: photos.map(({ id, bytes }) => ({ id, jpeg: toBase64(new Uint8Array(bytes)) })),
  });
}

function whole<T>(format: SaveFormat<T>, sealed: unknown): T {
  const opened = unseal(format, sealed);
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
  const { savedAt, saves, classes, practice, packs, photos } = await readUserFile(
    backupFormat,
    file,
  );
  if (!Object.keys(saves).every((key) => key in SAVE_FORMATS)) throw new Refusal('file-newer');
  return {
    savedAt,
    saves: gatherSaves((key) =>
      key in saves ? whole(SAVE_FORMATS[key], saves[key]) : defaultsOf(SAVE_FORMATS[key]),
    ),
    classes: classes.map((record) => whole(classFormat, record)),
    practice: practice.map((record) => whole(practiceFormat, record)),
    packs: packs.map((record) => whole(packFormat, record)),
    photos: photos.map(photoOf),
  };
}
