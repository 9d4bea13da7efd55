import { create } from 'zustand';

/** `update` is set while a new version is on offer. */
export const useUpdate = create<{ update: (() => void) | null }>(() => ({ update: null }));

/** Whether the whole site is on the device. */
export const useOfflineReady = create<boolean>(() => false);

/** Whether the language that was chosen could not be fetched. */
export const useLanguageFailed = create<boolean>(() => false);
