import { expect, test } from 'vitest';
import { SCREENS } from '@/app/routes';
import released from '../fixtures/routes-0.2.0.json';

test('every released route is still a route', () => {
  expect(released.filter((route) => !(route in SCREENS))).toEqual([]);
});
