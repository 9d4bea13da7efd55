import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { watchVisibility } from '@/shared/browser/clock';
import { CHILD_SAVES, openSaveFile } from './local-storage';
import { useOwner } from './owner';
import type { SaveFormat } from './save-format';
import '@/shared/screen/notice-store';

const LONGEST_UNSAVED_MS = 5000;

export interface SavedStore<T> {
  use: UseBoundStore<StoreApi<T>>;
  /** The state, with whatever other tabs have written. */
  latest: () => T;
  /** Applies a change on top of whatever other tabs have written. False if it was not saved. */
  update: (change: (state: T) => T) => boolean;
  /** The same, but a change that could not be saved is taken back. */
  commit: (change: (state: T) => T) => boolean;
  /** For changes that come many times a second. They are saved by `flush`, or a little later. */
  updateLazily: (change: (state: T) => T) => void;
  flush: () => boolean;
  /** False from a write that failed until one that succeeds. */
  useIsSaved: () => boolean;
}

const stores = new Map<string, unknown>();

/** The one zustand store of a format: plain data, kept in localStorage and in step with other tabs. */
export function savedStore<T>(format: SaveFormat<T>): SavedStore<T> {
  if (!stores.has(format.key)) stores.set(format.key, createStore(format));
  return stores.get(format.key) as SavedStore<T>;
}

function createStore<T>(format: SaveFormat<T>): SavedStore<T> {
  let file = openSaveFile(format, useOwner.getState().owner);
  let unsaved: ReturnType<typeof setTimeout> | undefined;

  const use = create<T>(file.read);
  const useIsSaved = create<boolean>(() => true);

  function catchUp(): void {
    if (file.changedElsewhere()) use.setState(file.read(), true);
  }

  function latest(): T {
    catchUp();
    return use.getState();
  }

  function flush(): boolean {
    clearTimeout(unsaved);
    unsaved = undefined;
    if (file.changedElsewhere()) return false;
    useIsSaved.setState(file.write(use.getState()), true);
    return useIsSaved.getState();
  }

  function updateLazily(change: (state: T) => T): void {
    const next = change(use.getState());
    if (next === use.getState()) return;
    unsaved ??= setTimeout(flush, LONGEST_UNSAVED_MS);
    use.setState(next, true);
  }

  function update(change: (state: T) => T): boolean {
    catchUp();
    updateLazily(change);
    return flush();
  }

  function commit(change: (state: T) => T): boolean {
    const before = latest();
    const saved = update(change);
    if (!saved) use.setState(before, true);
    return saved;
  }

  useOwner.subscribe(({ owner }) => {
    if (!CHILD_SAVES.includes(format.key)) return;
    if (unsaved) flush();
    file = openSaveFile(format, owner);
    use.setState(file.read(), true);
  });
  globalThis.addEventListener?.('storage', catchUp);
  if (typeof document !== 'undefined') watchVisibility(() => unsaved && flush());
  return { use, latest, update, commit, updateLazily, flush, useIsSaved };
}
