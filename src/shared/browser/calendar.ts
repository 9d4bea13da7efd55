import type { Day } from '@/engine/day';
import { endOfToday, localDate, watchVisibility } from './clock';

export const DAY_MS = 86_400_000;

/** Counted on the calendar, so a day of 23 or 25 hours is one day like any other. */
export function today(): Day {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The day that a date field holds, such as `2026-12-31`. NaN if it holds none. */
export function dayOfDate(date: string): Day {
  return Date.parse(date) / DAY_MS;
}

/** A moment that falls on that day by the local calendar. */
export function noonOf(day: Day): number {
  return new Date(1970, 0, 1 + day, 12).getTime();
}

/** What a date field holds for that day. */
export const dateOf = (day: Day): string => localDate(noonOf(day));

/** That day's last moment, where this device is. */
export const endOf = (day: Day): number => new Date(noonOf(day)).setHours(23, 59, 59, 999);

/** Calls back at midnight, and whenever the page is seen again, as timers sleep with the device. */
export function watchDate(onChange: () => void): () => void {
  const wait = (): ReturnType<typeof setTimeout> =>
    setTimeout(
      () => {
        timer = wait();
        onChange();
      },
      endOfToday() + 1 - Date.now(),
    );
  let timer = wait();
  const stopWatching = watchVisibility(onChange);
  return () => {
    clearTimeout(timer);
    stopWatching();
  };
}
