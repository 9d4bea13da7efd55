import { io } from 'socket.io-client';
import { tapsFor } from '../server/support/logs';
import { wordsSetup } from '../support/rooms';
import { button, expectOutcome, field, keysReady, pattern } from './support/actions';
import { startRelay } from './support/relay';
import { bot } from './support/rooms';
import { test as served } from './support/served';
import { expect } from './support/test';

const SLOWLY = { timeout: 25_000 };

/** The page is a phone behind a relay, at the door of a room whose word is `otter`. */
const test = served.extend({
  relay: async ({ server }, provide) => {
    const relay = await startRelay(server.url);
    await provide(relay);
    relay.close();
  },
  baseURL: ({ relay }, provide) => provide(`${relay.url}/`),
  room: async ({ page, server, relay }, provide) => {
    const socket = io(server.url);
    const { seat } = await socket.emitWithAck('create', { setup: wordsSetup(['otter']) });
    await page.goto(`rooms/${seat.code}`);
    await field(page, 'Nickname').fill('Ada');
    async function joinAndStart() {
      await button(page, 'Join').click();
      await expect(page.getByText('You’re in, Ada!')).toBeVisible(SLOWLY);
      const { view } = await socket.emitWithAck('host', { type: 'start' });
      await keysReady(page);
      return view;
    }
    await provide({ relay, joinAndStart });
    socket.close();
  },
});

test('on a line that silently drops bytes, keys show, wait, and then count once', async ({
  page,
  room,
}) => {
  await room.joinAndStart();
  await page.keyboard.type('o');
  await expect.poll(() => pattern(page)).toBe('O____');
  room.relay.drops = () => true;
  // These hang, and take all the connections that polling could use.
  await page.evaluate(() => [...'123456'].forEach((n) => void fetch(`/api/info?${n}`)));
  await page.keyboard.type('zzt');
  await expect(page.locator('[data-mark=pressed]')).toHaveText(['T', 'Z']);
  await expect(page.getByText('No connection')).toBeVisible(SLOWLY);
  await page.keyboard.type('e');
  room.relay.drops = () => false;
  await expect.poll(() => pattern(page), SLOWLY).toBe('OTTE_');
  await expect(page.getByTestId('misses-left')).toHaveText('9');
  await expect(page.getByText('No connection')).toBeHidden();
});

served(
  'offline, an answer waits or is told that it was late, and leaving frees the seat later',
  async ({ page, context }) => {
    await page.goto('rooms');
    const setup = wordsSetup(['pick:otter', 'pick:heron', 'zebra'], { madeUpNames: true });
    const host = await bot(page, 'create', { setup });
    const act = (type, more) => host.ask('host', { type, ...more });
    async function join() {
      await page.goto(`rooms/${host.code}`);
      await button(page, 'Join').click();
      await expect(button(page, 'Leave')).toBeVisible();
    }
    async function pressOffline(name) {
      await expect(button(page, name)).toBeVisible();
      await context.setOffline(true);
      await expect(page.getByText('No connection')).toBeVisible(SLOWLY);
      await button(page, name).click();
    }
    await join();
    await act('start');
    await pressOffline('otter');
    await expect(page.getByText('Sending your answer…')).toBeVisible();
    await context.setOffline(false);
    await expectOutcome(page, 'won');
    await bot(page, 'join', { code: host.code, language: 'en' });
    await act('next');
    await pressOffline('heron');
    await act('end-word');
    await context.setOffline(false);
    await expect(page.getByText('Your last answer came too late')).toBeVisible(SLOWLY);
    await expect(page.getByTestId('score')).toHaveText('100');

    await act('end-game');
    await pressOffline('Leave');
    await expect(page.getByText('You have left')).toBeVisible();
    await context.setOffline(false);
    await expect.poll(() => host.view.staying.length, SLOWLY).toBe(1);

    // The page is closed before it is back on line, and the next visit frees the seat.
    await join();
    await pressOffline('Leave');
    await expect(page.getByText('You have left')).toBeVisible();
    await page.goto('about:blank');
    await context.setOffline(false);
    expect(host.view.staying).toHaveLength(2);
    await page.goto('');
    await expect.poll(() => host.view.staying.length, SLOWLY).toBe(1);
  },
);

test('a Join whose reply was lost leaves no ghost', async ({ room }) => {
  let lost = 0;
  room.relay.drops = (text) => text.includes('"seat"') && ++lost === 1;
  expect((await room.joinAndStart()).players).toMatchObject([{ name: 'Ada', online: true }]);
  expect(lost).toBeGreaterThan(1);
});

test('a proxy that stalls WebSockets leaves polling, and the screen is kept awake', async ({
  page,
  room,
}) => {
  await page.evaluate(() => {
    navigator.wakeLock.request = async (kind) =>
      (document.body.dataset.lock = kind) && { release() {} };
  });
  room.relay.drops = (text) => /^upgrade: websocket/im.test(text);
  await room.joinAndStart();
  await expect(page.locator('body')).toHaveAttribute('data-lock', 'screen');
  await page.keyboard.type('oter');
  await expectOutcome(page, 'won');
});

test('under a proxy’s sub-path, the page says why it cannot work', async ({ page }) => {
  await page.route(/./, async (route) => {
    const url = route.request().url();
    if (!url.includes('/arcade/')) return route.fulfill({ status: 404, body: 'Not found' });
    return route.fulfill({ response: await route.fetch({ url: url.replace('/arcade', '') }) });
  });
  await page.goto('arcade/rooms');
  await expect(page.getByText('cannot be served under a sub-path')).toBeVisible();
});

test.describe('with a staff passcode', () => {
  test.use({ staffPasscode: 'chalk dust' });

  async function givePasscode(page, passcode) {
    await field(page, 'Staff passcode').fill(passcode);
    await page.keyboard.press('Enter');
  }

  test('hosting asks for it once, and a pupil never', async ({ page, joinAs }) => {
    await page.goto('rooms');
    await button(page, 'Host a room').click();
    await button(page, 'Close').click();
    await expect(page.getByRole('alert')).toContainText('needs the staff passcode');
    await button(page, 'Host a room').click();
    await givePasscode(page, 'chalk');
    await expect(page.getByText('That is not the passcode.')).toBeVisible();
    await givePasscode(page, 'chalk dust');
    await joinAs(await page.getByTestId('room-code').textContent());
    await expect(page.getByTestId('leader')).toHaveCount(1);
    await page.goto('rooms');
    await button(page, 'Host a room').click();
    await expect(page.getByTestId('room-code')).toBeVisible();
  });

  test('staff take a score off the shared board', async ({ page, request, server }) => {
    const choice = { game: 'wake-up', levelId: '1' };
    const ticket = await (await request.post('api/tickets', { data: choice })).json();
    server.time.aheadMs = 60_000;
    const data = { ticket: ticket.id, name: 'Joker', log: tapsFor(ticket) };
    const entry = await request.post('api/scores', { data });
    expect(await entry.json()).toMatchObject({ name: 'Joker' });
    await page.goto('leaderboard?board=wake-up/1&shared');
    await button(page, 'Remove a score').click();
    await page.getByTestId('leader').getByRole('button').click();
    await button(page, 'Yes, delete').click();
    await givePasscode(page, 'chalk dust');
    await expect(page.getByTestId('leader')).toHaveCount(0);
    expect(await (await request.get('api/scores?board=wake-up/1')).json()).toEqual([]);
  });
});
