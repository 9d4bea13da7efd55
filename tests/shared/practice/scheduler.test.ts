import { afterEach, describe, expect, test, vi } from 'vitest';
import { review } from '@/shared/practice/scheduler';

afterEach(() => void vi.unstubAllEnvs());

/** The schedule after a right answer at each of these local times. */
function scheduleIn(zone, times) {
  vi.stubEnv('TZ', zone);
  const { card, dueAt } = times.reduce(
    (before, time) => review(before, 'unaided', Date.parse(time)),
    undefined,
  );
  return { card, due: new Date(dueAt).toLocaleString('sv') };
}

describe.each(['Australia/Sydney', 'America/Los_Angeles', 'Europe/Madrid'])('in %s', (zone) => {
  test.each([
    ['one day', ['2027-01-11T08:00', '2027-01-11T20:00']],
    ['an evening and a morning', ['2027-01-11T20:00', '2027-01-12T08:00']],
    ['the nights when clocks go back', ['2027-10-30T00:10', '2027-10-31T00:20']],
  ])('the schedule over %s is what it is in Greenwich', (_, times) => {
    expect(scheduleIn(zone, times)).toEqual(scheduleIn('UTC', times));
  });
});
