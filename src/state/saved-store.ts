import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { defaultsOf, type SaveFormat } from '../formats/save';
import { openSaveFile } from '../platform/storage';
import './notices';

const LONGEST_UNSAVED_MS = 5000;

export interface SavedStore<T> {
  use: UseBoundStore<StoreApi<T>>;
  /** Applies a change on top of whatever other tabs have written. False if it was not saved. */
  update: (change: (state: T) => T) => boolean;
  /** The same, but a change that could not be saved is taken back. */
  commit: (change: (state: T) => T) => boolean;
  /** For changes that come many times a second. They are saved by `flush`, or a little later. */
  updateLazily: (change: (state: T) => T) => void;
  flush: () => boolean;
}

/** A zustand store of plain data, kept in localStorage and in step with other tabs. */
export function createSavedStore<T>(format: SaveFormat<T>): SavedStore<T> {
  const file = openSaveFile(format);
  let unsaved: ReturnType<typeof setTimeout> | undefined;

  const use = create<T>()(
    persist(() => defaultsOf(format), {
      name: format.key,
      storage: {
        getItem: () => ({ state: file.read() }),
        setItem: () => (unsaved ??= setTimeout(flush, LONGEST_UNSAVED_MS)),
        removeItem: () => undefined,
      },
    }),
  );

  function catchUp(): void {
    if (file.changedElsewhere()) void use.persist.rehydrate();
  }

  function flush(): boolean {
    clearTimeout(unsaved);
    unsaved = undefined;
    return !file.changedElsewhere() && file.write(use.getState());
  }

  function updateLazily(change: (state: T) => T): void {
    const next = change(use.getState());
    if (next !== use.getState()) use.setState(next, true);
  }

  function update(change: (state: T) => T): boolean {
    catchUp();
    updateLazily(change);
    return flush();
  }

  function commit(change: (state: T) => T): boolean {
    catchUp();
    const before = use.getState();
    const saved = update(change);
    if (!saved) use.setState(before, true);
    return saved;
  }

  window.addEventListener('storage', catchUp);
  return { use, update, commit, updateLazily, flush };
}
