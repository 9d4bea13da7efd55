import { READY_MS } from '@/engine/wake-up/lesson';
import { planner, playTerm } from '../support/second-term-players';
import {
  button,
  energies,
  expectOutcome,
  field,
  freeze,
  link,
  readSave,
  startLevel,
} from './support/actions';
import { test as served } from './support/served';
import { expect, test } from './support/test';

const KEYS = { nudge: 'q', plane: 'w', note: 'e', window: 'r' };
const byKeyboard =
  (page) =>
  ({ tool, seat }) =>
    page.keyboard.type(KEYS[tool] + ((seat + 1) % 10));
const byTouch =
  (page) =>
  async ({ tool, seat }) => {
    await page.getByRole('button', { name: new RegExp(`^${tool},`, 'i') }).tap();
    await page.getByTestId('student').nth(seat).tap();
  };

/** Makes the planner's moves in the lesson that has just begun, and returns its points. */
async function playWell(page, make) {
  const { levelId, seed } = (await readSave(page, 'second-term')).lesson.setup;
  const { moves, points } = playTerm(levelId, planner, { seed });
  let now = READY_MS;
  for (const move of moves) {
    await page.clock.runFor(move.at - now);
    now = move.at;
    await make(move);
  }
  await page.clock.runFor(60_000);
  await expectOutcome(page, 'won');
  await expect(page.getByTestId('score')).toHaveText(String(points));
  await page.clock.resume();
  return points;
}

test(
  'the last lesson, won by keyboard, opens the last day and a hat',
  { tag: '@main' },
  async ({ page }) => {
    await page.goto('wake-up/summer');
    await expect(page).toHaveURL(/wake-up\/21$/);
    await startLevel(page, 21);
    await playWell(page, byKeyboard(page));
    await expect(page.getByTestId('result')).toContainText('New look: Party hat');
    await button(page, 'The last day').click();
    await button(page, 'Hey! Wake up!').click();
    await expect(page.getByTestId('result')).toContainText(/[23] of 27 stars/);
    await link(page, 'Your student').click();
    await page.getByRole('radio', { name: 'Party hat' }).check();
    await page.reload();
    await expect(page.getByRole('radio', { name: 'Party hat' })).toBeChecked();
    await expect(page.getByRole('radio', { name: 'Crown, opens at 63 stars' })).toBeDisabled();
  },
);

served.describe('on a touch screen', () => {
  served.use({ hasTouch: true, isMobile: true });

  served(
    'a ranked lesson reaches the shared board with its own score',
    async ({ page, server }) => {
      await page.clock.install();
      await page.goto('wake-up/14');
      await expect(button(page, 'Ranked game')).toBeVisible();
      await freeze(page);
      await button(page, 'Ranked game').tap();
      await expect.poll(async () => (await readSave(page, 'second-term'))?.playingIn).toBeTruthy();
      await page.clock.runFor(READY_MS);
      const points = await playWell(page, byTouch(page));
      server.time.aheadMs = 60_000;
      await field(page, 'Your name').fill('Ada');
      await button(page, 'Save score').click();
      await expect(page.getByText('It is on the shared board!')).toBeVisible();
      await link(page, 'See the leaderboard').click();
      await expect(page.getByTestId('leader')).toHaveText([new RegExp(`Ada${points}`)]);
    },
  );
});

test('the canteen is passed on what a screen reader is told, and nothing else', async ({
  page,
}) => {
  await startLevel(page, 15);
  await page.clock.runFor(1);
  const desks = page.getByRole('button', { name: /^Desk \d, \w+, \w+, chatterbox/ });
  await expect(desks).toHaveCount(3);
  const report = page.getByRole('status').filter({ hasText: /\d bolts?\./ });
  for (let second = 0; second < 40; second += 4) {
    const heard = await report.textContent();
    const [, bolts] = /(\d) bolts?\./.exec(heard);
    const keys = heard.slice(0, heard.lastIndexOf(bolts)).match(/\d/g) ?? [];
    for (const key of [...keys.slice(0, 4), '', '', '', ''].slice(0, 4)) {
      await page.keyboard.type(key);
      await page.clock.runFor(1000);
    }
  }
  await expectOutcome(page, 'won');
});

test('mashing spends only the bolts that there are, and the loss says what went wrong', async ({
  page,
}) => {
  await startLevel(page, 19);
  const before = await energies(page);
  await page.keyboard.type('r1111q2222');
  const gains = (await energies(page)).map((energy, seat) => energy > before[seat]);
  expect(gains).toEqual([true, true, false, false, true, true, false, false]);
  await expect(page.getByRole('status').filter({ hasText: 'Not enough bolts.' })).toBeAttached();
  await page.clock.runFor(6000);
  await page.keyboard.type('r1');
  await expect(page.getByText('She’s about to look!').first()).toBeVisible();
  await page.clock.runFor(4000);
  await expectOutcome(page, 'lost');
  await expect(page.getByTestId('result')).toContainText(
    /The noise made her turn round, and she caught .*desk/,
  );
  await button(page, 'Retry').click();
  await expect(page.getByRole('img', { name: '3 bolts' })).toBeVisible();
});

test('a lesson that is left waits on the home screen, as it was', async ({ page }) => {
  await startLevel(page, 18);
  await page.keyboard.type('w1');
  await page.clock.runFor(2500);
  const before = await energies(page);
  await page.goto('');
  await page.clock.resume();
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(button(page, 'Resume')).toBeVisible();
  await freeze(page);
  await button(page, 'Resume').click();
  expect(await energies(page)).toEqual(before);
  await expect(page.getByRole('img', { name: '2 bolts' })).toBeVisible();
  await expect(page.getByRole('button', { name: /under a cloud/ })).toHaveCount(2);
});
