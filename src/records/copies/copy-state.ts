import { create } from 'zustand';

interface CopyState {
  /** Why the last try to bring the copy up to date failed. */
  failure: Error | null;
  /** Part of the copy did not open. */
  metDamage: boolean;
}

export const useCopyState = create<CopyState>(() => ({ failure: null, metDamage: false }));
