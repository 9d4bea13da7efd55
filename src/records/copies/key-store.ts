import { savedStore } from '@/shared/storage/saved-store';
import { keyFormat, type KeySave } from './key-save';

export const keyStore = savedStore(keyFormat);

export function changeKeySave(change: Partial<KeySave>): void {
  keyStore.update((save) => ({ ...save, ...change }));
}
