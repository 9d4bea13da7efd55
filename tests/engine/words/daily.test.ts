import { afterEach, expect, test, vi } from 'vitest';
import { entryOfDay, streakOn } from '@/engine/words/daily';
import { noonOf, today } from '@/shared/browser/calendar';
import { localDate } from '@/shared/browser/clock';
import { dealt, guessedTurn } from '../../support/play';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ['UTC', '2027-01-01T23:59:59Z', '2027-01-01'],
  ['UTC', '2027-01-02T00:00:00Z', '2027-01-02'],
  ['Pacific/Kiritimati', '2027-01-01T10:00:00Z', '2027-01-02'],
  ['Pacific/Pago_Pago', '2027-01-02T10:59:59Z', '2027-01-01'],
  ['Asia/Kathmandu', '2027-01-01T18:15:00Z', '2027-01-02'],
  // A day of 23 hours, and one of 25.
  ['Europe/Madrid', '2027-03-27T23:00:00Z', '2027-03-28'],
  ['Europe/Madrid', '2027-03-28T22:00:00Z', '2027-03-29'],
  ['Europe/Madrid', '2027-10-30T22:00:00Z', '2027-10-31'],
  ['Europe/Madrid', '2027-10-31T22:59:59Z', '2027-10-31'],
  // A day with no midnight.
  ['America/Santiago', '2026-09-06T04:00:00Z', '2026-09-06'],
])('in %s, %s is on %s', (zone, moment, date) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(moment);
  expect(today()).toBe(Date.parse(date) / 86_400_000);
  expect(localDate(noonOf(today()))).toBe(date);
});

test('the words come round in order', () => {
  expect([0, 1, 2, 3].map((day) => entryOfDay(['a', 'b', 'c'], day))).toEqual([...'abca']);
});

const LETTERS = { W: 'cat', L: 'bdefghijkl', B: 'c' };

test.each([
  ['', 0],
  ['W', 1],
  ['WW-', 2],
  ['WWB', 2],
  ['WWL', 0],
  ['W--', 0],
  ['WLWW', 2],
  ['W-W', 1],
])('days that went %s (won, lost, begun or skipped) make a streak of %i', (days, streak) => {
  const turns = [...days].flatMap((how, day) =>
    how === '-' ? [] : guessedTurn({ dealt: dealt('cat'), day }, LETTERS[how]),
  );
  expect(streakOn(days.length - 1, turns)).toBe(streak);
});
