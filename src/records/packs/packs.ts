import { use, useMemo } from 'react';
import { suitsKeys } from '@/engine/letters';
import { noteSave } from '@/records/copies/after-save';
import { byName, changeRecords, readRecords } from '@/records/document/records';
import { useReading, useRecord, useRecords, type Latest } from '@/records/document/use-records';
import { useCurrentPupil } from '@/records/pupils/current-pupil';
import { changeSettings, useSettings } from '@/shared/settings/settings';
import { isFromHomework, isHerHomework, isOpenTo, isStarter } from './pack-ids';
import { packFormat, type Pack } from './pack-record';

export function usePacks(): Pack[] {
  const packs = useRecords(packFormat);
  return useMemo(() => byName(packs.filter(({ id }) => !isFromHomework(id))), [packs]);
}

/** Those of the child who is playing, the latest first. */
export function useHomeworkPacks(): Pack[] {
  const pupil = useCurrentPupil();
  return useRecords(packFormat)
    .filter(({ id }) => isHerHomework(id, pupil))
    .sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
}

const FIRST_WORDS_ID = 'starter-first-words';

let starters: Promise<Pack[]> | undefined;

const loadStarters = (): Promise<Pack[]> =>
  (starters ??= import('./starter-packs').then(({ STARTER_PACKS }) => STARTER_PACKS));

/** Those of every language. It suspends until they have been fetched. */
export function useStarterPacks(): Pack[] {
  return use(loadStarters());
}

/** Her own, then the starters in this language, and the starter that is chosen in any. */
export function usePacksToPick(language: string, chosenId: string | null): Pack[] {
  return [...usePacks(), ...useStartersIn(language, chosenId)];
}

/** One of the device's packs, or a starter. */
export function usePack(id: string): Pack | undefined {
  const [stored, pupil] = [useRecord(packFormat, id), useCurrentPupil()];
  const own = stored && isOpenTo(id, pupil) ? stored : undefined;
  return isStarter(id) ? use(loadStarters()).find((pack) => pack.id === id) : own;
}

/** The last saved first. */
export function useLatestPacks(most: number): Latest<Pack> {
  return useReading([packFormat], ['latest', most], async (records) => {
    const dated = (await records.ids(packFormat, 'editedAt')).reverse();
    const ids = [...new Set([...dated, ...(await records.ids(packFormat))])].filter(
      (id) => !isFromHomework(id),
    );
    return { latest: await records.some(packFormat, ids.slice(0, most)), total: ids.length };
  });
}

export async function findPack(id: string): Promise<Pack | undefined> {
  if (isStarter(id)) return (await loadStarters()).find((pack) => pack.id === id);
  return (await readRecords((records) => records.get(packFormat, id))) ?? undefined;
}

const hangmanEntries = ({ entries, language }: Pack): Pack['entries'] =>
  entries.filter(({ word }) => suitsKeys(word, language));

/** A pack, with only the words that hangman has keys for. */
export async function findHangmanPack(id: string): Promise<Pack | undefined> {
  const pack = await findPack(id);
  return pack && { ...pack, entries: hangmanEntries(pack) };
}

export const savePack = (pack: Pack): Promise<void> => savePacks([pack]);

/** All of them, or none. An editor gives the pack that it began from, so that what changed elsewhere is kept. */
export async function savePacks(packs: Pack[], before?: Pack): Promise<void> {
  await changeRecords(async (document) => {
    for (const pack of packs) await document.put(packFormat, pack, before);
  });
  // A child makes one pack at a time. Several at once are a teacher's, and hours of work.
  noteSave({ needsKey: packs.length > 1 });
  const chosen = packs.find(({ id }) => id === useSettings.getState().ownWords?.id);
  if (chosen) changeSettings({ ownWords: { id: chosen.id, name: chosen.name } });
}

/** Whether most of its entries have the teacher's own choices. */
export const isQuiz = ({ entries }: Pack): boolean =>
  entries.filter(({ wrong }) => wrong).length * 2 > entries.length;

/** Where Play goes: to hangman, unless the pack is a quiz or hangman has no keys for it. */
export function playRoute(pack: Pack): string {
  if (isQuiz(pack)) return `/learn/${pack.id}/quiz`;
  return `/learn/${pack.id}/${hangmanEntries(pack).length > 0 ? 'hangman' : 'spell'}`;
}

/** Those of the reader's language, and the one for newcomers to English. With none of her own, that leads the English ones. */
export function useStartersIn(reader: string, chosenId: string | null = null): Pack[] {
  const all = useStarterPacks();
  const own = all.filter((pack) => pack.language === reader);
  const forAnyone = all.filter(({ id }) => id === FIRST_WORDS_ID);
  const english = own.length > 0 ? [] : all.filter((pack) => pack.language === 'en');
  return [
    ...new Set([...own, ...forAnyone, ...english, ...all.filter(({ id }) => id === chosenId)]),
  ];
}
