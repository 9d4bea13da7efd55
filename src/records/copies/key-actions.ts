import { MAX_COPY_BYTES } from '@/protocol/copies';
import { moveSavedTurns } from '@/records/classes/turns';
import { changeRecords, readRecords } from '@/records/document/records';
import { allSecrets, newSecret, putFirst, teacherSecret } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { reasonFor, Refusal } from '@/shared/files/refusal';
import { askToKeepData } from '@/shared/storage/persistence';
import { closeCopy, fetchChanges, openCopy } from './copy-client';
import { joinCopyFile, readCopyFile } from './copy-file';
import { currentKeeper, startCopying } from './keeper';
import { fileHandleFormat, keySecretsFormat } from './key-records';
import type { CopyPlace, KeySave } from './key-save';
import { changeKeySave, keyStore, useCopyState } from './key-store';
import { forgetCopy } from './server-copy';
import { copyKeysOf, type TeacherKey } from './teacher-key';

/** What a teacher can do with her key. */

interface CopyChoice {
  place: CopyPlace;
  /** For a file that she has just picked. */
  handle?: FileSystemFileHandle;
}

async function takeKey(
  key: TeacherKey,
  { place, handle }: CopyChoice,
  more?: Partial<KeySave>,
): Promise<void> {
  await moveSavedTurns();
  if (handle)
    await changeRecords(({ stored }) =>
      stored.put(fileHandleFormat, { id: copyKeysOf(key).id, handle }),
    );
  const change = { key, place, step: 'met', offered: null, copiedAt: null, ...more } as const;
  if (!keyStore.commit((save) => ({ ...save, ...change })))
    throw new Error('The key was not saved');
  useCopyState.setState({ failure: null });
  askToKeepData();
}

/** With the server out of reach, the copy is made once it is back. */
function unlessOffline(error: unknown): void {
  if (reasonFor(error, 'no-answer') !== 'no-answer') throw error;
}

export async function keepCopy(key: TeacherKey, choice: CopyChoice): Promise<void> {
  const keys = copyKeysOf(key);
  if (choice.place === 'server') await openCopy(keys, true).catch(unlessOffline);
  teacherSecret();
  await changeRecords(async (document) => {
    if (!(await document.get(keySecretsFormat, keys.id)))
      await document.put(keySecretsFormat, { id: keys.id, secrets: allSecrets(), replaces: null });
  });
  await takeKey(key, choice);
  startCopying();
}

/** Later homework gets a new secret. The old copy is closed once the new one has everything. */
export async function changeKey(from: TeacherKey, to: TeacherKey, place: CopyPlace): Promise<void> {
  const [old, keys] = [copyKeysOf(from), copyKeysOf(to)];
  // What her other devices have sent is fetched while it still can be.
  if (place !== 'download') await currentKeeper()?.update({ isPressed: true });
  if (place === 'server') await openCopy(keys);
  const secrets = [newSecret(), ...allSecrets()];
  const file = await changeRecords(async (document) => {
    await document.put(keySecretsFormat, { id: keys.id, secrets, replaces: old.id });
    return document.get(fileHandleFormat, old.id);
  });
  putFirst(secrets);
  await takeKey(to, { place, handle: file?.handle }, { toClose: { id: old.id, token: old.token } });
  startCopying();
}

/** False if the server has no copy for this key, so that a file is needed. */
export async function bringFromServer(key: TeacherKey): Promise<boolean> {
  const keys = copyKeysOf(key);
  const known = await readRecords((records) => records.all(keySecretsFormat));
  if (known.some(({ replaces }) => replaces === keys.id)) throw new Refusal('key-changed');
  if (!hasServer) return false;
  try {
    await fetchChanges(keys, { fetchedTo: 0, sentTo: 0 });
  } catch (error) {
    if (['no-such-copy', 'copy-deleted'].includes(reasonFor(error, 'no-answer'))) return false;
    throw error;
  }
  await takeKey(key, { place: 'server' });
  await currentKeeper()?.update();
  return true;
}

/** With a handle, the file is kept up to date from now on. */
export async function bringFromFile(
  key: TeacherKey,
  file: File,
  handle?: FileSystemFileHandle,
): Promise<void> {
  const keys = copyKeysOf(key);
  if (file.size > MAX_COPY_BYTES) throw new Refusal('not-a-copy');
  const read = readCopyFile(new Uint8Array(await file.arrayBuffer()));
  if (read?.id !== keys.id) throw new Refusal(read ? 'another-key' : 'not-a-copy');
  const { metDamage, secrets } = await changeRecords(async (document) => ({
    ...(await joinCopyFile(keys, document, read.pieces)),
    secrets: (await document.get(keySecretsFormat, keys.id))?.secrets ?? [],
  }));
  putFirst(secrets);
  const kept = keyStore.latest();
  if (handle) await takeKey(key, { place: 'file', handle });
  else if (kept.key !== key)
    await takeKey(key, { place: 'download' }, { copiedAt: file.lastModified });
  useCopyState.setState({ metDamage });
  if (handle) startCopying();
}

/** Her other devices stop, and do not put it back. What is on each of them stays. */
export async function deleteServerCopy(key: TeacherKey): Promise<void> {
  await closeCopy(copyKeysOf(key), 'copy-deleted');
  if (keyStore.latest().place !== 'server') return;
  changeKeySave({ place: null, copiedAt: null });
  await changeRecords(forgetCopy);
}
