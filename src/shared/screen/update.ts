import { create } from 'zustand';

/** `update` is set while a new version is on offer. */
export const useUpdate = create<{ update: (() => void) | null }>(() => ({ update: null }));

/** Whether the whole site is on the device. */
export const useOfflineReady = create<boolean>(() => false);
