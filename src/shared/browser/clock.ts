export interface Stopwatch {
  read: () => number;
  stop: () => void;
}

/**
 * Counts play time on from `fromMs` and calls back at each whole second of it.
 * It reads the monotonic clock, so changing the system's time changes nothing.
 */
export function startStopwatch(fromMs: number, onSecond: () => void): Stopwatch {
  const origin = performance.now() - fromMs;
  const read = (): number => Math.round(performance.now() - origin);
  const wait = (): ReturnType<typeof setTimeout> =>
    setTimeout(
      () => {
        timer = wait();
        onSecond();
      },
      1000 - (read() % 1000),
    );
  let timer = wait();
  return { read, stop: () => clearTimeout(timer) };
}

/** Calls back when the player stops seeing the page, and when they see it again. */
export function watchVisibility(onChange: (visible: boolean) => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const report = (): void => onChange(document.visibilityState === 'visible');
  document.addEventListener('visibilitychange', report, { signal });
  window.addEventListener('pagehide', () => onChange(false), { signal });
  return () => listening.abort();
}

export const startOfToday = (): number => new Date().setHours(0, 0, 0, 0);

export function endOfToday(): number {
  return new Date().setHours(23, 59, 59, 999);
}

/** `2026-12-31`, which every spreadsheet reads as a date. */
export function localDate(at: number): string {
  const date = new Date(at);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Lets the frame that answers a press be drawn first. */
export function afterFrame(act: () => unknown): void {
  requestAnimationFrame(() => setTimeout(act));
}
