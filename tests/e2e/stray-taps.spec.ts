import {
  button,
  deal,
  expectOutcome,
  freeze,
  link,
  readSave,
  serveWords,
  startWords,
} from './support/actions';
import { expect, test } from './support/test';

test('a double click on Pick someone spends one turn', async ({ page }) => {
  await page.goto('classmates/demo/ask');
  await button(page, 'Pick someone').dblclick();
  await expect(page.getByTestId('score')).toHaveText(/^1 \//);
});

test('a second click or Enter does not press what the first brought up', async ({ page }) => {
  await page.clock.install();
  await serveWords(page, 'cat');
  await page.goto('teams');
  await deal(page, 'Start');
  await button(page, 'Finish').click();
  await button(page, 'To the podium').focus();
  await freeze(page);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.clock.runFor(500);
  await expect(page.getByRole('list', { name: 'Podium' })).toBeVisible();

  await page.clock.resume();
  await page.goto('data');
  await expect(button(page, 'Erase everything')).toBeVisible();
  await freeze(page);
  await button(page, 'Erase everything').click();
  const { x, y } = await button(page, 'Cancel').boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole('dialog')).toBeVisible();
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

  test('a result waits for hurried taps to end, but not for ever', async ({ page }) => {
    await page.clock.install();
    await startWords(page, 'cat');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
    for (const letter of 'BDEFGHIJKL') await button(page, letter).tap();
    const { x, y } = await button(page, 'Play again').boundingBox();
    async function tapSoon() {
      await page.clock.runFor(400);
      await page.touchscreen.tap(x + 20, y + 20);
    }
    await tapSoon();
    await tapSoon();
    await expectOutcome(page, 'lost');
    await tapSoon();
    await tapSoon();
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
