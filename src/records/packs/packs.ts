import { use } from 'react';
import { suitsKeys } from '@/engine/letters';
import type { PackEntry } from '@/engine/study/cards';
import { changeSettings, useSettings } from '@/shared/settings/settings';
import { askToKeepData } from '@/shared/storage/persistence';
import { byName, changeRecords, readRecords } from '@/shared/storage/records';
import { useRecords } from '@/shared/storage/use-records';
import { packFormat, type Pack } from './pack-record';

export function usePacks(): Pack[] {
  return byName(useRecords(packFormat));
}

let starters: Promise<Pack[]> | undefined;

const loadStarters = (): Promise<Pack[]> =>
  (starters ??= import('./starter-packs').then(({ STARTER_PACKS }) => STARTER_PACKS));

/** A starter pack comes with the game: it is never stored, edited or deleted. */
export const isStarter = (id: string): boolean => id.startsWith('starter-');

/** Those of every language. It suspends until they have been fetched. */
export function useStarterPacks(): Pack[] {
  return use(loadStarters());
}

/** One of the device's packs, or a starter. */
export function usePack(id: string): Pack | undefined {
  const own = useRecords(packFormat);
  return (isStarter(id) ? use(loadStarters()) : own).find((pack) => pack.id === id);
}

export async function findPack(id: string): Promise<Pack | undefined> {
  const packs = await (isStarter(id) ? loadStarters() : readRecords(packFormat));
  return packs.find((pack) => pack.id === id);
}

export function hangmanEntries({
  entries,
  language,
}: Pick<Pack, 'entries' | 'language'>): PackEntry[] {
  return entries.filter(({ word }) => suitsKeys(word, language));
}

/** A pack, with only the words that hangman has keys for. */
export async function findHangmanPack(id: string): Promise<Pack | undefined> {
  const pack = await findPack(id);
  return pack && { ...pack, entries: hangmanEntries(pack) };
}

export async function savePack(pack: Pack): Promise<void> {
  await changeRecords((records) => records.put(packFormat, pack));
  askToKeepData();
  if (useSettings.getState().ownWords?.id === pack.id) choosePack(pack);
}

function choosePack({ id, name }: Pack): void {
  changeSettings({ ownWords: { id, name } });
}

/** Where Play goes: to hangman, unless it has no keys for the pack. */
export function playRoute(pack: Pack): string {
  return `/learn/${pack.id}/${hangmanEntries(pack).length > 0 ? 'hangman' : 'spell'}`;
}
