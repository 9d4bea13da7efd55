import {
  button,
  energies,
  expectOutcome,
  link,
  playSeconds,
  readSave,
  saveScore,
  setHidden,
  startLevel,
} from './support/actions';
import { expect, test } from './support/test';

const sum = (numbers) => numbers.reduce((all, one) => all + one);

test(
  'passing by keyboard earns stars and a place on the board',
  { tag: '@main' },
  async ({ page }) => {
    await startLevel(page, 1);
    await playSeconds(page, 30, '1234');
    await expectOutcome(page, 'won');
    await expect(page.getByTestId('score')).toHaveText('1200');
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    await page.clock.resume();
    await saveScore(page, 'Robin');
    await button(page, 'Levels').click();
    await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('Best 1200');
    await button(page, 'Close').click();
    await button(page, 'Next level').click();
    await expect(button(page, 'Start')).toBeFocused();
    await expect(page).toHaveURL(/wake-up\/2$/);
    await page.goto('leaderboard');
    await expect(page.getByTestId('leader')).toHaveText([/Robin1200/]);
  },
);

test('idling fails, names the sleepers, and Retry starts again in place', async ({ page }) => {
  await startLevel(page, 1);
  await page.clock.runFor(8000);
  await expect(
    page.getByRole('status').filter({ hasText: /^Asleep: \w+ at desk \d and \w+ at desk \d\.$/ }),
  ).toBeAttached();
  await page.clock.runFor(22_000);
  await expectOutcome(page, 'lost');
  await expect(page.getByTestId('result')).toContainText(
    'Asleep: desks 1, 2, 3 and 4. This needs 3 taps a second',
  );
  await expect(page.getByTestId('score')).toHaveText('300');
  await expect(button(page, 'Save score')).toBeHidden();
  await button(page, 'Retry').click();
  await page.keyboard.type('1234');
  expect(sum(await energies(page))).toBe(358);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('fast taps and two fingers each count once', async ({ page, context }) => {
    await startLevel(page, 6);
    const before = await energies(page);
    const [first, second] = before.flatMap((energy, seat) => (energy === 14 ? [seat] : []));
    const points = [];
    for (const seat of [first, second]) {
      const { x, y, width, height } = await page.getByTestId('student').nth(seat).boundingBox();
      points.push({ id: seat, x: x + width / 2, y: y + height / 2 });
    }
    const device = await context.newCDPSession(page);
    for (let tap = 0; tap < 12; tap++) {
      await device.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: tap < 6 ? points : [points[0]],
      });
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await page.clock.runFor(66);
    }
    await expect
      .poll(() => energies(page))
      .toEqual(before.with(first, 14 + 12 * 7).with(second, 14 + 6 * 7));
    expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([
      1,
      '',
    ]);
  });
});

test('a click, a held digit and a held Enter each count once, and none writes to storage', async ({
  page,
}) => {
  await startLevel(page, 6);
  const stored = await readSave(page, 'wake-up');
  const before = sum(await energies(page));
  await page.getByTestId('student').first().click();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('0');
  await page.getByTestId('student').nth(4).focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  expect(sum(await energies(page))).toBe(before + 3 * 7);
  expect(await readSave(page, 'wake-up')).toEqual(stored);
});

test('a pause, a hidden tab and a reload lose nothing and gain nothing', async ({ page }) => {
  await startLevel(page, 5);
  await playSeconds(page, 2, '135');
  await page.clock.runFor(600);
  const before = await energies(page);
  const breaks = [
    () => button(page, 'Pause').click(),
    () => setHidden(page, true).then(() => setHidden(page, false)),
  ];
  for (const interrupt of breaks) {
    await interrupt();
    await page.keyboard.type('111');
    await page.clock.runFor(20_000);
    await button(page, 'Resume').click();
    expect(await energies(page)).toEqual(before);
  }
  await page.keyboard.type('2');
  await page.reload();
  await page.clock.resume();
  await expect(button(page, 'Resume')).toBeVisible();
  const { lesson } = await readSave(page, 'wake-up');
  expect(lesson.elapsedMs).toBe(7600);
  expect(lesson.students.map(({ energy }) => energy)).toEqual(before.with(1, before[1] + 7));
});

test('detention is ranked by time, and the relaxed pace is not ranked', async ({
  page,
  context,
}) => {
  await startLevel(page, 'detention');
  await page.clock.runFor(60_000);
  await expect(page.getByTestId('result')).toContainText('You lasted 0:15');
  await page.clock.resume();
  const tab = await context.newPage();
  await tab.goto(page.url());
  await button(tab, 'Continue here').click();
  await expect(tab.getByTestId('result')).toContainText('You lasted 0:15');
  await button(page, 'Continue here').click();
  await saveScore(page, 'Sam');
  await link(page, 'See the leaderboard').click();
  await expect(page.getByTestId('leader')).toHaveText([/Sam0:15/]);

  await page.goto('wake-up/1');
  await page.getByRole('switch', { name: 'Relaxed pace' }).check();
  await startLevel(page, 1);
  await playSeconds(page, 60, '1234');
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await expect(page.getByTestId('result')).toContainText('not ranked');
});
