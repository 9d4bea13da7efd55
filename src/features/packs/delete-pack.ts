import { studiesFormat } from '@/games/study/studies-save';
import { packFormat, type Pack } from '@/records/packs/pack-record';
import { progressFormat } from '@/records/packs/progress-record';
import { changeSettings, useSettings } from '@/shared/settings/settings';
import { changeRecords } from '@/shared/storage/records';
import { savedStore } from '@/shared/storage/saved-store';

/** Deletes a pack along with its progress and its saved games. */
export async function deletePack({ id }: Pack): Promise<void> {
  await changeRecords(async (records) => {
    await records.remove(packFormat, id);
    await records.remove(progressFormat, id);
  });
  savedStore(studiesFormat).update((save) => ({
    ...save,
    studies: save.studies.filter(({ packId }) => packId !== id),
  }));
  if (useSettings.getState().ownWords?.id === id) changeSettings({ ownWords: null });
}
