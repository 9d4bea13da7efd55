import { suitsKeys } from '../../../engine/letters';
import type { PackEntry } from '../../../engine/words/cards';
import { changeSettings, useSettings } from '../../../shared/settings/settings';
import { askToKeepData } from '../../../shared/storage/persistence';
import { byName, changeRecords, readRecords } from '../../../shared/storage/records';
import { useRecords } from '../../../shared/storage/use-records';
import { packFormat, type Pack } from './pack-record';

export function usePacks(): Pack[] {
  return byName(useRecords(packFormat));
}

export function hangmanEntries({
  entries,
  language,
}: Pick<Pack, 'entries' | 'language'>): PackEntry[] {
  return entries.filter(({ word }) => suitsKeys(word, language));
}

/** A pack, with only the words that hangman has keys for. */
export async function findHangmanPack(id: string): Promise<Pack | undefined> {
  const pack = (await readRecords(packFormat)).find((one) => one.id === id);
  return pack && { ...pack, entries: hangmanEntries(pack) };
}

export async function savePack(pack: Pack): Promise<void> {
  await changeRecords((records) => records.put(packFormat, pack));
  askToKeepData();
  if (useSettings.getState().ownWords?.id === pack.id) choosePack(pack);
}

export async function deletePack({ id }: Pack): Promise<void> {
  await changeRecords((records) => records.remove(packFormat, id));
  if (useSettings.getState().ownWords?.id === id) changeSettings({ ownWords: null });
}

function choosePack({ id, name }: Pack): void {
  changeSettings({ ownWords: { id, name } });
}
