import { expect, test } from 'vitest';
import { hostingFormat } from '@/features/rooms/hosting/hosting-save';
import { firstPlan } from '@/features/rooms/hosting/plan';
import { readVersioned } from '@/shared/storage/save-format';
import { fixture } from '../../support/fixtures';

const planIn = (version) =>
  readVersioned(hostingFormat, fixture('hosting', version)).state.games[0].plan;

test('nicknames are made up, unless she has allowed typing since that stopped being the default', () => {
  expect(firstPlan({}).madeUpNames).toBe(true);
  expect(planIn(1)).toEqual({ ...fixture('hosting').state.games[0].plan, madeUpNames: true });
  expect(planIn(2).madeUpNames).toBe(false);
});
