import { useState } from 'react';
import { create } from 'zustand';

/** Unsaved work, by the route of its screen. It is only in memory: files and photos are large. */
export const useDrafts = create<Record<string, unknown>>(() => ({}));

const askBeforeClosing = (event: Event): void => event.preventDefault();

// Listening only when needed, as some browsers will not keep a page for Back while it listens.
useDrafts.subscribe((drafts) => {
  if (Object.keys(drafts).length > 0) addEventListener('beforeunload', askBeforeClosing);
  else removeEventListener('beforeunload', askBeforeClosing);
});

export interface Draft<T> {
  value: T;
  isUnsaved: boolean;
  /** The value by now, for after a wait. */
  latest: () => T;
  /** Works after the screen has been left, too. */
  change: (change: Partial<T> | ((latest: T) => Partial<T>)) => void;
  /** Forgets the draft, but leaves it on this screen, which is about to be left. */
  markSaved: () => void;
  discard: () => void;
}

/** State that outlives its screen. While there is any, the browser asks before it closes the page. */
export function useDraft<T extends object>(key: string, blank: () => T): Draft<T> {
  const [untouched, setUntouched] = useState(blank);
  const kept = useDrafts((drafts) => drafts[key] as T | undefined);
  const latest = (): T => (useDrafts.getState()[key] as T | undefined) ?? untouched;

  function discard(): void {
    const others = Object.entries(useDrafts.getState()).filter(([other]) => other !== key);
    useDrafts.setState(Object.fromEntries(others), true);
  }

  return {
    value: kept ?? untouched,
    isUnsaved: kept !== undefined,
    latest,
    change(change) {
      const changes = typeof change === 'function' ? change(latest()) : change;
      useDrafts.setState({ [key]: { ...latest(), ...changes } });
    },
    markSaved() {
      setUntouched(latest());
      discard();
    },
    discard,
  };
}
