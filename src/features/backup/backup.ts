import type { Backup } from '../formats/backup/backup-file';
import {
  gatherSaves,
  SAVE_FORMATS,
  SAVE_KEYS,
  type Everything,
  type SaveKey,
  type Saves,
} from '../formats/backup/everything';
import { gamesLeftOut, mergeEverything } from '../formats/backup/merge';
import { gamesOf, type GameName } from '../formats/backup/merge-saves';
import { classFormat, photoFormat } from '../formats/class-record';
import { packFormat } from '../formats/pack-record';
import { practiceFormat } from '../formats/practice-record';
import { defaultsOf } from '../formats/save';
import { settingsFormat } from '../formats/settings-save';
import { localDate } from '../platform/clock';
import { eraseDatabase, transact, type Records } from '../platform/database';
import { download } from '../platform/download';
import { fileFrom } from '../platform/file-worker';
import { askToKeepData } from '../platform/persistence';
import { eraseSaves } from '../platform/storage';
import { noteBackup } from './backup-log';
import BackupWorker from './backup-worker?worker';
import { useDrafts } from './drafts';
import { announceChange, changeRecords } from './records';
import { savedStore } from './saved-store';

const readSaves = (): Saves => gatherSaves((key) => savedStore(SAVE_FORMATS[key]).latest());

async function readEverything(records: Records): Promise<Everything> {
  return {
    classes: await records.all(classFormat),
    photos: await records.all(photoFormat),
    practice: await records.all(practiceFormat),
    packs: await records.all(packFormat),
    saves: readSaves(),
  };
}

export async function saveBackup(): Promise<void> {
  const backup = { ...(await transact(readEverything)), savedAt: Date.now() };
  const file = await fileFrom(new BackupWorker(), backup);
  download(file, `neon-recess-${localDate(backup.savedAt)}`, 'backup.json');
  noteBackup(backup);
}

/** Gives the means to take the write back, or throws if it was not made. */
function writeSave<K extends SaveKey>(key: K, before: Saves, after: Saves): () => void {
  const store = savedStore(SAVE_FORMATS[key]);
  if (!store.commit(() => after[key])) throw new Error(`${key} could not be written`);
  return () => store.update(() => before[key]);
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
      for (const record of after.classes) await records.put(classFormat, record);
      for (const record of after.practice) await records.put(practiceFormat, record);
      for (const record of after.packs) await records.put(packFormat, record);
      // Read again, as another tab may have saved a score while the photos were being written.
      const saves = readSaves();
      const merged = mergeEverything({ ...before, saves }, backup, withSettings).saves;
      for (const key of SAVE_KEYS) undos.unshift(writeSave(key, saves, merged));
    });
  } catch (error) {
    for (const undo of undos) undo();
    throw error;
  }
  noteBackup(backup);
  askToKeepData();
  return gamesLeftOut(backup.saves, readSaves());
}

/** The page must be loaded again afterwards, to forget what it has in memory. */
export async function eraseEverything(): Promise<void> {
  await eraseDatabase();
  eraseSaves();
  useDrafts.setState({}, true);
  announceChange([classFormat.key, practiceFormat.key, packFormat.key]);
}
