import { suitsKeys } from '@/engine/letters';
import { byName, readRecords } from '@/records/document/records';
import { packFormat, type Pack } from '@/records/packs/pack-record';

/** The device's packs that have a word for hangman's keys. */
export async function playablePacks(): Promise<Pack[]> {
  const packs = await readRecords((records) => records.all(packFormat));
  return byName(packs).filter(({ entries, language }) =>
    entries.some(({ word }) => suitsKeys(word, language)),
  );
}
