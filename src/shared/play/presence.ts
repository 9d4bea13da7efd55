import { useEffect } from 'react';
import { watchVisibility } from '@/shared/browser/clock';
import type { Pausable, PlayStatus } from './game-store';

/** Pauses when the tab is hidden, the page is closed, or the calling screen is left. */
export function usePauseWhenAway({ pause }: Pausable): void {
  useEffect(() => {
    const stopWatching = watchVisibility((visible) => visible || pause());
    return () => {
      stopWatching();
      pause();
    };
  }, [pause]);
}

/** For a game with no clock: holds it whenever it is on screen and no other tab does. */
export function useHoldWhileVisible(store: Pausable, key: string): PlayStatus {
  const presence = store.usePresence();
  usePauseWhenAway(store);
  useEffect(() => {
    if (presence !== 'paused') return;
    if (document.visibilityState === 'visible') store.resume(key);
    return watchVisibility((visible) => visible && store.resume(key));
  }, [store, key, presence]);
  return presence;
}
