import * as v from 'valibot';
import { create } from 'zustand';
import { openSaveFile, tabMemory } from './local-storage';
import { makeSave, optionalText, parseSave, type SaveFormat } from './save-format';

/** The device's first child keeps the saves that it had before anyone gave a name. */
export const FIRST_OWNER = '';

export const ownerFormat: SaveFormat<{ owner: string }> = {
  key: 'owner',
  migrations: [],
  schema: v.object({ owner: optionalText }),
};

const lastChosen = openSaveFile(ownerFormat);
const inTab = parseSave(ownerFormat, tabMemory.get(ownerFormat.key) ?? '').state;

/** Whose saves this tab shows. Until a child is chosen in it, those of whoever was chosen last. */
export const useOwner = create(() => ({
  ...(inTab ?? lastChosen.read()),
  isChosen: inTab !== null,
}));

/** Null is nobody, after a child has been taken off the device. */
export function setOwner(chosen: string | null): void {
  const [owner, isChosen] = [chosen ?? FIRST_OWNER, chosen !== null];
  tabMemory.set(ownerFormat.key, isChosen ? makeSave(ownerFormat, { owner }) : '');
  lastChosen.write({ owner });
  useOwner.setState({ owner, isChosen });
}
