import { button, deal, expectOutcome, link, readSave, startWords } from './support/actions';
import { expect, test } from './support/test';

test('the second click of a double click does not press what the first brought up', async ({
  page,
}) => {
  await page.goto('data');
  await button(page, 'Erase everything').click();
  const { x, y } = await button(page, 'Yes, erase').boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveURL(/data$/);
});

test('a double click still counts on a control that was already there', async ({ page }) => {
  await startWords(page, 'cat');
  await button(page, 'Sound').dblclick();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a tap on a key is one guess, and the last one presses nothing beneath', async ({
    page,
  }) => {
    await startWords(page, 'way');
    for (const letter of 'ZAWY') await button(page, letter).tap();
    await expectOutcome(page, 'won');
    await expect(page.getByTestId('misses-left')).toHaveText('9');
  });

  test('a result is deaf until the tapping has stopped', async ({ page }) => {
    await page.clock.install();
    await startWords(page, 'cat');
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.type('bdefghijkl');
    await expectOutcome(page, 'lost');
    const { x, y } = await button(page, 'Play again').boundingBox();
    for (let taps = 0; taps < 6; taps++) {
      await page.clock.runFor(400);
      await page.touchscreen.tap(x + 20, y + 20);
    }
    await expectOutcome(page, 'lost');
    await page.clock.resume();
    await button(page, 'Play again').tap();
    await expect(page.getByTestId('result')).toBeHidden();
  });
});

test('a run left in the middle of a word can be ended, with its score', async ({ page }) => {
  await startWords(page, 'cat');
  await page.keyboard.type('c');
  await button(page, 'Pause').click();
  await button(page, 'Leave').click();
  await expect(link(page, 'Daily word')).toBeVisible();
  await button(page, 'End run').click();
  await expect(page.getByTestId('result')).toContainText('cat');
  await expect(button(page, 'Save score')).toBeVisible();
  await deal(page, 'Play again');
  expect((await readSave(page, 'words')).best).toBe(10);
});
