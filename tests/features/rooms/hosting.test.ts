// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { ROOM_GAMES } from '@/features/rooms/games/room-games';
import { hostingFormat } from '@/features/rooms/hosting/hosting-save';
import { firstPlan, withPack } from '@/features/rooms/hosting/plan';
import { readVersioned } from '@/shared/storage/save-format';
import { fixture } from '../../support/fixtures';

const planIn = (version) =>
  readVersioned(hostingFormat, fixture('hosting', version)).state.games[0].plan;

test('nicknames are made up, unless she has allowed typing since that stopped being the default', () => {
  expect(firstPlan({}).madeUpNames).toBe(true);
  expect(planIn(1)).toEqual({ ...fixture('hosting').state.games[0].plan, madeUpNames: true });
  expect(planIn(2).madeUpNames).toBe(false);
});

test.each([
  [12, ['no'], { way: 'quiz', count: 20 }],
  [80, ['no'], { way: 'quiz', count: 50 }],
  [12, undefined, { way: 'hangman', count: 5 }],
])('a pack of %i with the wrong answers %j is played as %j', (length, wrong, expected) => {
  const pack = { id: 'p', entries: Array(length).fill({ word: 'yes', wrong }) };
  expect(withPack(firstPlan({}), pack, ROOM_GAMES.words)).toMatchObject(expected);
});
