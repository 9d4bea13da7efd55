import { CHILD_SAVES, openSaveFile } from './local-storage';
import { useOwner } from './owner';
import type { SaveFormat } from './save-format';
import { savedStore } from './saved-store';

/** The saves of any child of the device, whether or not she is the one who is playing. */

const hasStore = ({ key }: SaveFormat<unknown>, owner: string): boolean =>
  !CHILD_SAVES.includes(key) || owner === useOwner.getState().owner;

export const readSave = <T>(format: SaveFormat<T>, owner: string): T =>
  hasStore(format, owner) ? savedStore(format).latest() : openSaveFile(format, owner).read();

/** False if it could not be written, and then nothing has changed. */
export function changeSave<T>(
  format: SaveFormat<T>,
  owner: string,
  change: (state: T) => T,
): boolean {
  if (hasStore(format, owner)) return savedStore(format).commit(change);
  const file = openSaveFile(format, owner);
  return file.write(change(file.read()));
}
