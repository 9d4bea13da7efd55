import { classSize, photoFormat } from '@/records/classes/class-record';
import { packSize } from '@/records/packs/pack-record';
import { secretSize } from '@/shared/boxes/secrets-save';
import { localDate } from '@/shared/browser/clock';
import { download } from '@/shared/files/download';
import { fileFrom } from '@/shared/files/file-worker';
import { settingsFormat } from '@/shared/settings/settings-save';
import { noteBackup, type RecordSize } from '@/shared/storage/backup-log';
import { eraseDatabase, transact, type Records } from '@/shared/storage/database';
import { eraseSaves } from '@/shared/storage/local-storage';
import { askToKeepData } from '@/shared/storage/persistence';
import { announceChange, changeRecords } from '@/shared/storage/records';
import { defaultsOf } from '@/shared/storage/save-format';
import { savedStore } from '@/shared/storage/saved-store';
import type { Backup } from './backup-file';
import BackupWorker from './backup-worker?worker';
import {
  gatherSaves,
  RECORD_FORMATS,
  RECORD_KEYS,
  SAVE_FORMATS,
  SAVE_KEYS,
  type Everything,
  type RecordKey,
  type RecordLists,
  type SaveKey,
  type Saves,
} from './everything';
import { gamesLeftOut, mergeEverything } from './merge';
import { gamesOf, type GameName } from './merge-saves';

const readSaves = (): Saves => gatherSaves((key) => savedStore(SAVE_FORMATS[key]).latest());

async function readEverything(records: Records): Promise<Everything> {
  const read = async <K extends RecordKey>(key: K): Promise<[K, unknown]> => [
    key,
    await records.all(RECORD_FORMATS[key]),
  ];
  const lists = Object.fromEntries(await Promise.all(RECORD_KEYS.map(read))) as RecordLists;
  return { ...lists, photos: await records.all(photoFormat), saves: readSaves() };
}

const sizesIn = ({ classes, packs, saves }: Everything): RecordSize[] => [
  ...classes.map(classSize),
  ...packs.map(packSize),
  ...saves.secrets.secrets.map(secretSize),
];

/** A page cannot tell whether a download was cancelled, so this gives the means to say that it came. */
export async function saveBackup(): Promise<() => void> {
  const backup = { ...(await transact(readEverything)), savedAt: Date.now() };
  const file = await fileFrom(new BackupWorker(), backup);
  download(file, `neon-recess-${localDate(backup.savedAt)}`, 'backup.json');
  const [savedAt, sizes] = [backup.savedAt, sizesIn(backup)];
  return () => noteBackup(savedAt, sizes);
}

/** Gives the means to take the write back, or throws if it was not made. */
function writeSave<K extends SaveKey>(key: K, before: Saves, after: Saves): () => void {
  const store = savedStore(SAVE_FORMATS[key]);
  if (!store.commit(() => after[key])) throw new Error(`${key} could not be written`);
  return () => store.update(() => before[key]);
}

async function writeRecords<K extends RecordKey>(
  records: Records,
  key: K,
  lists: RecordLists,
): Promise<void> {
  for (const record of lists[key]) await records.put(RECORD_FORMATS[key], record);
}

/** Whether nobody has chosen a setting or played here, so that a backup's settings disturb nobody. */
export function isDeviceUnused(): boolean {
  const saves = readSaves();
  const isDefault = JSON.stringify(saves.settings) === JSON.stringify(defaultsOf(settingsFormat));
  return isDefault && saves.scores.entries.length + gamesOf(saves).length === 0;
}

/** All or nothing: the saves are written inside the database's transaction, and undone with it. */
export async function restoreBackup(backup: Backup, withSettings: boolean): Promise<GameName[]> {
  const undos: (() => void)[] = [];
  try {
    await changeRecords(async (records) => {
      const before = await readEverything(records);
      const after = mergeEverything(before, backup, withSettings);
      const had = new Set(before.photos);
      for (const photo of after.photos) if (!had.has(photo)) await records.put(photoFormat, photo);
      for (const key of RECORD_KEYS) await writeRecords(records, key, after);
      // Read again, as another tab may have saved a score while the photos were being written.
      const saves = readSaves();
      const merged = mergeEverything({ ...before, saves }, backup, withSettings).saves;
      for (const key of SAVE_KEYS) undos.unshift(writeSave(key, saves, merged));
    });
  } catch (error) {
    for (const undo of undos) undo();
    throw error;
  }
  noteBackup(backup.savedAt, sizesIn(backup));
  askToKeepData();
  return gamesLeftOut(backup.saves, readSaves());
}

/** The page must be loaded again afterwards, to forget what it has in memory. */
export async function eraseEverything(): Promise<void> {
  await eraseDatabase();
  eraseSaves();
  announceChange(RECORD_KEYS);
}
