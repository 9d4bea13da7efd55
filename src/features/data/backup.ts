import { photoFormat } from '@/records/classes/class-record';
import { turnsFormat } from '@/records/classes/turns-record';
import { changeKeySave } from '@/records/copies/key-store';
import type { TeacherDocument } from '@/records/document/document';
import { formatAt } from '@/records/document/formats';
import { historyFormat, pathOf, splitPath } from '@/records/document/history-record';
import { changeRecords } from '@/records/document/records';
import { planRestore, restore, type BackedUp, type Difference } from '@/records/document/restore';
import { adoptAttempts } from '@/records/pupils/adopt-attempts';
import { allPupils } from '@/records/pupils/pupils';
import { ownerOf, pupilsFormat } from '@/records/pupils/pupils-save';
import { localDate } from '@/shared/browser/clock';
import { download } from '@/shared/files/download';
import { fileFrom } from '@/shared/files/file-worker';
import { settingsFormat } from '@/shared/settings/settings-save';
import { eraseDatabase } from '@/shared/storage/database';
import { eraseSavesInEveryTab } from '@/shared/storage/erasure';
import { changeSave, readSave } from '@/shared/storage/owned-saves';
import { FIRST_OWNER } from '@/shared/storage/owner';
import { askToKeepData } from '@/shared/storage/persistence';
import { defaultsOf } from '@/shared/storage/save-format';
import { savedStore } from '@/shared/storage/saved-store';
import { BACKED_UP_FORMATS, contentOf, type Backup } from './backup-file';
import { backupLogFormat } from './backup-log-save';
import BackupWorker from './backup-worker?worker';
import {
  CHILD_KEYS,
  gamesLeftOut,
  gamesOf,
  gatherSaves,
  mergeSaves,
  SAVE_FORMATS,
  SAVE_KEYS,
  type GameName,
  type SaveKey,
  type Saves,
} from './saves';

export const backupLog = savedStore(backupLogFormat);

function noteBackup(savedAt: number): void {
  backupLog.update((last) => ({ savedAt: Math.max(savedAt, last.savedAt ?? 0) }));
}

const readSaves = (owner = FIRST_OWNER): Saves =>
  gatherSaves((key) => readSave(SAVE_FORMATS[key], owner));

/** It writes nothing, so that a device which is full can still be backed up. */
export async function backUp(document: TeacherDocument): Promise<Backup> {
  const paths = new Set(await document.stored.ids(historyFormat));
  for (const format of BACKED_UP_FORMATS)
    for (const id of await document.stored.ids(format)) paths.add(pathOf(format, id));
  const records: BackedUp[] = [];
  for (const path of paths) {
    const format = BACKED_UP_FORMATS.find((one) => one === formatAt(path));
    if (!format) continue;
    const record = await document.get(format, splitPath(path)[1]);
    const history = await document.get(historyFormat, path);
    records.push({ path, record, history: history && new Uint8Array(history.bytes) });
  }
  return {
    savedAt: Date.now(),
    saves: readSaves(),
    children: Object.fromEntries(
      allPupils().flatMap(({ id, isFirst }) => (isFirst ? [] : [[id, readSaves(id)]])),
    ),
    records,
    photos: await document.all(photoFormat),
  };
}

/** A page cannot tell whether a download was cancelled, so this gives the means to say that it came. */
export async function saveBackup(): Promise<() => void> {
  const backup = await changeRecords(backUp);
  const { savedAt } = backup;
  const file = await fileFrom(new BackupWorker(), contentOf(backup));
  download(file, `neon-recess-${localDate(savedAt)}`, 'backup.json');
  return () => noteBackup(savedAt);
}

/** Gives the means to take the write back, or throws if it was not made. */
function writeSave<K extends SaveKey>(
  key: K,
  owner: string,
  before: Saves,
  after: Saves,
): () => void {
  if (!changeSave(SAVE_FORMATS[key], owner, () => after[key]))
    throw new Error(`${key} could not be written`);
  return () => changeSave(SAVE_FORMATS[key], owner, () => before[key]);
}

/** Where a child of the backup has her saves on this device, whose first child may be another. */
function ownerHere({ saves }: Backup, owner: string): string {
  const { pupils } = pupilsFormat.merge({ pupils: allPupils() }, saves.pupils);
  const id = saves.pupils.pupils.find((pupil) => ownerOf(pupil) === owner)?.id;
  const pupil = pupils.find((one) => one.id === id);
  return pupil ? ownerOf(pupil) : owner;
}

/** Whether nobody has chosen a setting or played here, so that a backup's settings disturb nobody. */
export function isDeviceUnused(): boolean {
  const saves = readSaves();
  const isDefault = JSON.stringify(saves.settings) === JSON.stringify(defaultsOf(settingsFormat));
  return isDefault && saves.scores.entries.length + gamesOf(saves).length === 0;
}

export function planFor({ records }: Backup): Promise<Difference[]> {
  return changeRecords((document) => planRestore(document, records));
}

/** All or nothing: the saves are written inside the database's transaction, and undone with it. */
export async function restoreBackup(
  backup: Backup,
  plan: Difference[],
  withSettings: boolean,
): Promise<GameName[]> {
  const undos: (() => void)[] = [];
  try {
    await changeRecords(async (document) => {
      await restore(document, backup.records, plan);
      const used = await document.photosInUse();
      const held = new Set(await document.stored.ids(photoFormat));
      for (const photo of backup.photos)
        if (used.has(photo.id) && !held.has(photo.id)) await document.put(photoFormat, photo);
      for (const turns of backup.saves.turns.classes)
        if (!(await document.get(turnsFormat, turns.id))) await document.put(turnsFormat, turns);
      const owners = { [FIRST_OWNER]: backup.saves, ...backup.children };
      for (const [from, theirs] of Object.entries(owners)) {
        const owner = ownerHere(backup, from);
        const mine = readSaves(owner);
        const merged = mergeSaves(mine, theirs, withSettings);
        for (const key of from === FIRST_OWNER ? SAVE_KEYS : CHILD_KEYS)
          undos.unshift(writeSave(key, owner, mine, merged));
      }
    });
  } catch (error) {
    for (const undo of undos) undo();
    throw error;
  }
  adoptAttempts();
  noteBackup(backup.savedAt);
  askToKeepData();
  return gamesLeftOut(backup.saves, readSaves(ownerHere(backup, FIRST_OWNER)));
}

/** The page must be loaded again afterwards, to forget what it has in memory. */
export async function eraseEverything(): Promise<void> {
  // First, so that no tab fetches her copy into the empty database.
  changeKeySave({ place: null });
  await eraseDatabase();
  eraseSavesInEveryTab();
}
