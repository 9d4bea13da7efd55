import { suitsKeys } from '@/engine/letters';
import { byName, readRecords } from '@/records/document/records';
import { isOpenTo } from '@/records/packs/pack-ids';
import { packFormat, type Pack } from '@/records/packs/pack-record';
import { currentPupil } from '@/records/pupils/current-pupil';

/** The device's packs that have a word for hangman's keys. */
export async function playablePacks(): Promise<Pack[]> {
  const packs = await readRecords((records) => records.all(packFormat));
  return byName(packs).filter(
    ({ id, entries, language }) =>
      isOpenTo(id, currentPupil()) && entries.some(({ word }) => suitsKeys(word, language)),
  );
}
