import { use, useState } from 'react';
import { create } from 'zustand';
import type { Identified } from './database';
import { forgetLastEdit, keepLastEdit, lastEditsIn } from './last-edits';
import { readVersioned, withVersion, type SaveFormat } from './save-format';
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

/** iOS sends only the second. */
const LEAVING = ['beforeunload', 'pagehide'];

/** Keeps drafts in IndexedDB as they are typed, since iOS closes a page with no warning. */
export function draftStore<T extends object>(
  format: SaveFormat<T & Identified>,
  toStored: (draft: T) => T = (draft) => draft,
): Drafts<T> {
  const useAll = create<Partial<Record<string, T>>>(() => ({}));
  /** The routes whose drafts IndexedDB has yet to commit, and those of them that await a write. */
  const [unwritten, queued] = [new Set<string>(), new Set<string>()];
  let loading: Promise<void> | undefined;
  let writing = Promise.resolve();

  function recordAt(route: string): (T & Identified) | undefined {
    const draft = useAll.getState()[route];
    return draft && { ...toStored(draft), id: route };
  }

  /** The browser asks before it leaves only if a draft can be kept in no way. */
  function onLeaving(event: Event): void {
    for (const route of unwritten) {
      const record = recordAt(route);
      const draft = record ? withVersion(format, record) : null;
      if (!keepLastEdit({ store: format.key, route, draft }) && record) event.preventDefault();
    }
  }

  async function load(): Promise<void> {
    const { readOr } = await import('./database');
    const stored = await readOr([], (records) => records.all(format));
    const known = useAll.getState();
    useAll.setState({ ...Object.fromEntries(stored.map((one) => [one.id, one])), ...known });
    for (const { route, draft } of lastEditsIn(format.key)) {
      const { state } = readVersioned(format, draft);
      if (!(route in known) && (state || !draft)) set(route, state ?? undefined);
    }
  }

  async function write(route: string): Promise<void> {
    queued.delete(route);
    const { transact } = await import('./database');
    const record = recordAt(route);
    await transact((records) =>
      record ? records.put(format, record) : records.remove(format, route),
    );
    if (queued.has(route)) return;
    unwritten.delete(route);
    forgetLastEdit(format.key, route);
    if (unwritten.size === 0) for (const type of LEAVING) removeEventListener(type, onLeaving);
  }

  function set(route: string, draft: T | undefined): void {
    useAll.setState({ [route]: draft });
    unwritten.add(route);
    for (const type of LEAVING) addEventListener(type, onLeaving);
    // Changes that come during a write go together in the next.
    if (queued.has(route)) return;
    queued.add(route);
    writing = writing
      .then(() => write(route))
      .catch(() => void (useAll.getState()[route] && reportProblem('not-saving')));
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
