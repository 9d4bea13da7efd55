import { use, useState } from 'react';
import { create } from 'zustand';
import type { Identified } from './database';
import type { SaveFormat } from './save-format';
import { reportProblem } from './trouble';

export interface Draft<T> {
  value: T;
  isUnsaved: boolean;
  /** The value by now, for after a wait. */
  latest: () => T;
  /** Works after the screen has been left, too. */
  change: (change: Partial<T> | ((latest: T) => Partial<T>)) => void;
  /** Forgets the draft, but leaves it on this screen, which is about to be left. It never fails. */
  markSaved: () => Promise<void>;
  discard: () => void;
}

/** Unsaved work of one kind, by the route of its screen. The hooks suspend until it has been read. */
export interface Drafts<T> {
  useDraft: (route: string, blank: () => T) => Draft<T>;
  useRoutes: () => string[];
  discard: (route: string) => void;
}

/** Keeps drafts in IndexedDB as they are typed, since iOS closes a page with no warning. */
export function draftStore<T extends object>(
  format: SaveFormat<T & Identified>,
  toStored: (draft: T) => T = (draft) => draft,
): Drafts<T> {
  const useAll = create<Partial<Record<string, T>>>(() => ({}));
  const unwritten = new Set<string>();
  const askBeforeClosing = (event: Event): void => event.preventDefault();
  let loading: Promise<void> | undefined;
  let writing = Promise.resolve();

  async function load(): Promise<void> {
    const { readOr } = await import('./database');
    const stored = await readOr([], (records) => records.all(format));
    useAll.setState((known) => ({
      ...Object.fromEntries(stored.map((one) => [one.id, one])),
      ...known,
    }));
  }

  async function write(route: string): Promise<void> {
    const { transact } = await import('./database');
    unwritten.delete(route);
    const draft = useAll.getState()[route];
    await transact((records) =>
      draft
        ? records.put(format, { ...toStored(draft), id: route })
        : records.remove(format, route),
    );
    if (unwritten.size === 0) removeEventListener('beforeunload', askBeforeClosing);
  }

  function set(route: string, draft: T | undefined): void {
    useAll.setState({ [route]: draft });
    // Changes that come during a write go together in the next.
    if (unwritten.has(route)) return;
    unwritten.add(route);
    writing = writing
      .then(() => write(route))
      .catch(() => {
        unwritten.delete(route);
        if (!useAll.getState()[route]) return removeEventListener('beforeunload', askBeforeClosing);
        addEventListener('beforeunload', askBeforeClosing);
        reportProblem('not-saving');
      });
  }

  function useDraft(route: string, blank: () => T): Draft<T> {
    use((loading ??= load()));
    const [untouched, setUntouched] = useState(blank);
    const kept = useAll((drafts) => drafts[route]);
    const latest = (): T => useAll.getState()[route] ?? untouched;
    return {
      value: kept ?? untouched,
      isUnsaved: kept !== undefined,
      latest,
      change: (change) =>
        set(route, { ...latest(), ...(typeof change === 'function' ? change(latest()) : change) }),
      markSaved() {
        setUntouched(latest());
        set(route, undefined);
        return writing;
      },
      discard: () => set(route, undefined),
    };
  }

  function useRoutes(): string[] {
    use((loading ??= load()));
    return Object.entries(useAll()).flatMap(([route, draft]) => (draft ? route : []));
  }

  return { useDraft, useRoutes, discard: (route) => set(route, undefined) };
}
