import { useEffect } from 'react';

/** Keeps the screen on, where the browser can. It lets go of the lock whenever the page is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    function hold(): void {
      // A low battery, say, is a reason to refuse.
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => null);
    }
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
