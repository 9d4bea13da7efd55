import {
  button,
  deal,
  expectOutcome,
  field,
  freeze,
  keysReady,
  link,
  pattern,
  playSeconds,
  readLatest,
  readSave,
  spell,
} from './support/actions';
import { downloaded } from './support/classes';
import { hostRoom, withTool } from './support/rooms';
import { test } from './support/served';
import { expect, test as onStaticSite } from './support/test';

test('a host and two players race a pack, and one reloads in the middle of a word', async ({
  page,
  joinAs,
}) => {
  await page.goto('packs/new');
  await field(page, 'Words').fill('otter - It floats.');
  await button(page, 'Save pack').click();
  await expect(page).toHaveURL(/learn/);
  await page.goto('rooms');
  const code = await hostRoom(page, ['My words']);
  const ada = await joinAs(code, 'Ada');
  const bo = await joinAs(code.toLowerCase(), 'ada');
  await expect(bo.getByRole('alert')).toContainText('has that nickname');
  await field(bo, 'Nickname').fill('=Bo');
  await button(bo, 'Join').click();
  await expect(bo.getByText('Wait for the game to start.')).toBeVisible();
  await link(bo, 'Back').click();
  await expect(field(bo, 'Code')).toBeVisible();
  await expect(button(bo, 'Host a room')).toBeHidden();
  await button(bo, `Back to ${code} as =Bo`).click();
  await expect(bo.getByText('Wait for the game to start.')).toBeVisible();
  await expect(page.getByTestId('leader')).toHaveCount(2);
  await button(page, 'Start').click();

  await keysReady(ada);
  await ada.keyboard.type('oz');
  await expect(button(ada, 'Z, wrong')).toBeVisible();
  await ada.reload();
  await expect.poll(() => pattern(ada)).toBe('O____');
  await expect(ada.getByTestId('misses-left')).toHaveText('9');
  await bo.keyboard.type('oter');
  await expectOutcome(bo, 'won');
  await page.reload();
  await expect.poll(() => pattern(page)).toBe('_____');
  await ada.keyboard.type('ter');
  await expect.poll(() => pattern(page)).toBe('OTTER');

  await button(page, 'Next').click();
  await expect(page.getByTestId('result')).toContainText('Well done, =Bo!');
  await expect(ada.getByTestId('result')).toContainText(/=Bo is \d+ points ahead/);
  await expect(ada.getByTestId('result')).not.toContainText('number 2');
  await button(page, 'Teacher’s tools').click();
  const { buffer } = await downloaded(page, 'Results as CSV');
  expect(String(buffer)).toMatch(/Words solved\r\n1,"'=Bo",\d+,1\r\n2,Ada,\d+,1\r\n$/);
  await button(page, 'Close the room').click();
  await button(page, 'Yes, close it').click();
  await expect(button(page, 'Host a room')).toBeVisible();
  await expect(field(page, 'Nickname')).toBeHidden();
  await page.goto('words');
  await expect(button(page, 'Ranked game')).toBeVisible();
});

test('late, removed and locked-out players are told, and a restart loses nothing', async ({
  page,
  joinAs,
  server,
}) => {
  await page.goto('rooms');
  const code = await hostRoom(page);
  const ada = await joinAs(code, 'Ada');
  await expect(page.getByTestId('leader')).toHaveCount(1);
  await button(page, 'Start').click();
  await keysReady(ada);
  const late = await joinAs(code, '');
  await expect(late.getByText('You join in at the next question.')).toBeVisible();
  await button(page, 'Reveal').click();
  await expect(button(page, 'Next')).toBeFocused();
  await expect(button(page, 'Next')).toBeEnabled();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await keysReady(late);
  await expect(button(page, 'Reveal')).not.toBeFocused();
  await withTool(page, 'Remove Ada');
  await button(page, 'Yes, remove').click();
  await expect(ada.getByRole('alert')).toContainText('has removed you');
  await field(ada, 'Nickname').fill('Not Ada');
  await button(ada, 'Join').click();
  await expect(button(ada, 'Join')).not.toHaveAttribute('aria-disabled', 'true');
  await expect(ada.getByRole('alert')).toContainText('has removed you');
  await page.getByRole('switch', { name: 'Lock the room' }).click();
  await button(page, 'Close').click();
  await expect(page.getByText('Locked')).toBeVisible();
  await button(ada, 'Join').click();
  await expect(ada.getByRole('alert')).toContainText('has locked this room');

  await server.restart();
  await late.keyboard.type('q');
  await expect(late.getByRole('button', { name: /^Q, (wrong|correct)/ })).toBeVisible();
  await button(page, 'Reveal').click();
  await expectOutcome(late, 'lost');
  await expect(page.getByText('Locked')).toBeVisible();
});

test('a ranked score that fails to arrive is sent on the next visit', async ({ page, server }) => {
  await page.goto('words');
  await deal(page, 'Ranked game');
  await spell(page, (await readLatest(page, 'words')).run.turn.dealt.word);
  await button(page, 'End run').click();
  const score = await page.getByTestId('score').textContent();
  server.time.aheadMs = 60_000;
  await page.route('**/api/scores', (route) => route.abort());
  await field(page, 'Your name').fill('Ada');
  await button(page, 'Save score').click();
  await expect(page.getByText('Not on the shared board yet.')).toBeVisible();
  await page.unroute('**/api/scores');
  await page.reload();
  await expect(page.getByText('It is on the shared board!')).toBeVisible();
  await link(page, 'See the leaderboard').click();
  await expect(page.getByRole('radio', { name: 'Everyone' })).toBeChecked();
  await expect(page.getByTestId('leader')).toContainText([`Ada${score}`]);
});

test('a waiting score whose name is then refused asks for another', async ({ page, server }) => {
  await page.goto('words');
  await deal(page, 'Ranked game');
  await spell(page, (await readLatest(page, 'words')).run.turn.dealt.word);
  await button(page, 'End run').click();
  server.time.aheadMs = 60_000;
  await page.route('**/api/scores', (route) => route.abort());
  await field(page, 'Your name').fill('shit');
  await button(page, 'Save score').click();
  await button(page, 'Leave').click();
  await page.unroute('**/api/scores');
  await page.goto('');
  await expect(page.getByText('That name is not allowed here')).toBeVisible();
  await field(page, 'Your name').fill('Ada');
  await button(page, 'Save score').click();
  await expect(page.getByText('It is on the shared board!')).toBeVisible();
});

test('a server that fails is not blamed on the connection', async ({ page }) => {
  await page.route('**/api/tickets', (route) =>
    route.fulfill({ status: 500, json: { reason: 'server-error' } }),
  );
  await page.goto('words');
  await button(page, 'Ranked game').click();
  await expect(page.getByRole('alert')).toContainText('Your connection is fine');
});

test('a ranked lesson is replayed by the server and accepted', async ({ page, server }) => {
  await page.clock.install();
  await page.goto('wake-up/1');
  await expect(button(page, 'Ranked game')).toBeVisible();
  await freeze(page);
  await button(page, 'Ranked game').click();
  await expect.poll(async () => (await readSave(page, 'wake-up'))?.sitting).toBeTruthy();
  await page.clock.runFor(5000);
  await playSeconds(page, 30, '1234');
  await page.clock.resume();
  server.time.aheadMs = 60_000;
  await field(page, 'Your name').fill('Ada');
  await button(page, 'Save score').click();
  await expect(page.getByText('It is on the shared board!')).toBeVisible();
});

onStaticSite('with no server, Rooms says what it needs and asks nothing', async ({ page }) => {
  const heard = [];
  page.on('request', (request) => /api\/|socket\.io/.test(request.url()) && heard.push(request));
  page.on('websocket', (socket) => heard.push(socket.url()));
  page.on('console', (message) => heard.push(message.text()));
  await page.goto('rooms');
  await expect(page.getByText('Rooms need a server')).toBeVisible();
  await link(page, 'Back').click();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Ranked game')).toBeHidden();
  expect(heard).toEqual([]);
});
