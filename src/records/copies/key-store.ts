import { create } from 'zustand';
import { savedStore } from '@/shared/storage/saved-store';
import { keyFormat, type KeySave } from './key-save';

export const keyStore = savedStore(keyFormat);

export function changeKeySave(change: Partial<KeySave>): void {
  keyStore.update((save) => ({ ...save, ...change }));
}

interface CopyState {
  /** Why the last try to bring the copy up to date failed. */
  failure: Error | null;
  /** Part of the copy did not open. */
  metDamage: boolean;
}

export const useCopyState = create<CopyState>(() => ({ failure: null, metDamage: false }));
