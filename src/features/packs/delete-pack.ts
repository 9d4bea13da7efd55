import { studiesFormat } from '@/games/study/studies-save';
import { changeRecords } from '@/records/document/records';
import type { Pack } from '@/records/packs/pack-record';
import { allOwners } from '@/records/pupils/pupils';
import { wordLessonsFormat } from '@/records/wake-up/word-lessons-save';
import { changeSettings, useSettings } from '@/shared/settings/settings';
import { changeSave } from '@/shared/storage/owned-saves';

/** Deletes a pack along with its progress and its saved games. */
export async function deletePack({ id }: Pack): Promise<void> {
  await changeRecords((document) => document.remove(id));
  for (const owner of allOwners()) {
    changeSave(studiesFormat, owner, (save) => ({
      ...save,
      studies: save.studies.filter(({ packId }) => packId !== id),
    }));
    changeSave(wordLessonsFormat, owner, (save) => ({
      ...save,
      lessons: save.lessons.filter(({ packId }) => packId !== id),
    }));
  }
  if (useSettings.getState().ownWords?.id === id) changeSettings({ ownWords: null });
}
