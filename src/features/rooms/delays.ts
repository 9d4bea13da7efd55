import { useEffect, useEffectEvent, useState } from 'react';

/** Calls back this long after mounting, or after `ms` has changed. Null calls it off. */
export function useTimeout(ms: number | null, onTime: () => void): void {
  const ring = useEffectEvent(onTime);
  useEffect(() => {
    if (ms === null) return;
    const timer = setTimeout(() => ring(), ms);
    return () => clearTimeout(timer);
  }, [ms]);
}

/** Whether the caller has been on screen for this long. */
export function useAfter(ms: number): boolean {
  const [passed, setPassed] = useState(false);
  useTimeout(ms, () => setPassed(true));
  return passed;
}

/** Before the podium is shown, on the projector and the phones alike. */
export const DRUM_ROLL_MS = 2200;

/** What has only just appeared takes no press, as that would be the second of a double tap. */
export const SETTLING_MS = 400;
