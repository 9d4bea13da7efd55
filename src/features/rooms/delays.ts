import { useEffect, useState } from 'react';

/** Whether the caller has been on screen for this long. */
export function useAfter(ms: number): boolean {
  const [passed, setPassed] = useState(ms === 0);
  useEffect(() => {
    const timer = setTimeout(setPassed, ms, true);
    return () => clearTimeout(timer);
  }, [ms]);
  return passed;
}

/** Before the podium is shown, on the projector and the phones alike. */
export const DRUM_ROLL_MS = 2200;

/** What has only just appeared takes no press, as that would be the second of a double tap. */
export const SETTLING_MS = 400;
