import {
  button,
  deal,
  expectOutcome,
  field,
  freeze,
  keysReady,
  link,
  pattern,
  pressEnter,
  readLatest,
  saveScore,
  serveWords,
  setHidden,
  startWords,
  tabTo,
} from './support/actions';
import { expect, test } from './support/test';

const score = (page) => page.getByTestId('score');
const timer = (page) => page.getByTestId('timer');
const TEN_MISSES = 'qwxzvjkfhm';

test(
  'a run by keyboard alone, from the home screen to the leaderboard',
  { tag: '@main' },
  async ({ page }) => {
    await serveWords(page, 'banana');
    await page.goto('');
    await tabTo(page, link(page, 'Words'));
    await expect(button(page, 'Play')).toBeFocused();
    await pressEnter(button(page, 'Play'));
    await keysReady(page);
    await page.keyboard.type('ban');
    await expectOutcome(page, 'won');
    await expect(button(page, 'Continue')).toBeFocused();
    await pressEnter(button(page, 'Continue'));
    await keysReady(page);
    await page.keyboard.type(`b${TEN_MISSES}`);

    await expectOutcome(page, 'lost');
    expect(await pattern(page)).toBe('BANANA');
    for (const part of [
      page.getByTestId('slot').last(),
      page.getByRole('list', { name: 'Your guesses' }),
      button(page, 'Play again'),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByText('New best score!')).toBeVisible();
    await tabTo(page, field(page, 'Your name'), null);
    await page.keyboard.type('Robin');
    await page.keyboard.press('Enter');
    await tabTo(page, link(page, 'See the leaderboard'));
    await expect(page.getByRole('heading', { level: 1, name: 'Leaderboard' })).toBeFocused();
    await page.reload();
    await expect(page.getByTestId('leader')).toHaveText([/^1Robin220\d+ \w+ \d{4}$/]);
  },
);

test('the real lists deal a word, with no request to any service', async ({ page }) => {
  await page.goto('words');
  await deal(page);
  expect(await pattern(page)).toMatch(/^_{3,12}$/);
  await button(page, 'Hint').click();
  await expect(page.getByRole('status').getByText(/^[A-Z].+[.!?]$/)).toBeVisible();
});

test('a reload at any point counts nothing twice and loses nothing', async ({ page }) => {
  await startWords(page, 'banana');
  await page.reload();
  await expect(timer(page)).toHaveText(/^(2:00|1:5\d)$/);
  await deal(page, 'Resume');
  await page.keyboard.type('az');
  await page.reload();
  await deal(page, 'Resume');
  expect(await pattern(page)).toBe('_A_A_A');
  await expect(page.getByTestId('misses-left')).toHaveText('9');

  await page.keyboard.type('bn');
  await page.reload();
  await page.reload();
  await expectOutcome(page, 'won');
  await expect(score(page)).toHaveText('120');

  await deal(page, 'Continue');
  await page.keyboard.type(TEN_MISSES);
  await page.reload();
  await expectOutcome(page, 'lost');
  await page.keyboard.type('ban');
  await expect(score(page)).toHaveText('120');

  await deal(page, 'Play again');
  await expect(score(page)).toHaveText('0');
  await expect(page.getByTestId('best')).toHaveText('120');
  await page.keyboard.type('b ');
  expect(await pattern(page)).toBe('B_____');
});

test('the home screen is one press from a word, and from the next', async ({ page }) => {
  await serveWords(page, 'dog');
  await page.goto('');
  await expect(button(page, 'Menu')).not.toHaveAttribute('inert');
  await link(page, 'Play').first().click();
  await keysReady(page);
  await page.keyboard.type('dog');
  await link(page, 'Home').click();
  await link(page, 'Continue').click();
  await keysReady(page);
  await expect(page.getByTestId('score')).toHaveText('60');
});

test('Leave keeps the run for the next visit, and End run takes the score', async ({ page }) => {
  await startWords(page, 'dog');
  await page.keyboard.type('dog');
  await expect(button(page, 'Continue')).toHaveAccessibleDescription('Next word');
  await expect(button(page, 'Leave')).toHaveAccessibleDescription('Play later');
  await expect(button(page, 'End run')).toHaveAccessibleDescription('Stop and score');
  await button(page, 'Leave').click();
  await page.goto('');
  await expect(link(page, 'Continue')).toHaveAttribute('href', '/words');
  await link(page, 'Words').click();
  await expect(page.getByText('1 word and 60 points')).toBeVisible();
  await deal(page, 'Continue');
  await page.keyboard.type('dog');
  await button(page, 'End run').click();
  await saveScore(page, 'Sam');
  await page.reload();
  await expect(page.getByText('You are number 1')).toBeVisible();
  await expect(button(page, 'Save score')).toBeHidden();
});

test('the clock runs only while the word can be seen', async ({ page }) => {
  await page.clock.install();
  await startWords(page, 'dog');
  await button(page, 'Pause').click();
  await freeze(page);
  await expect(page.getByTestId('slot')).toHaveCount(0);
  const seconds = async () =>
    (await timer(page).textContent()).split(':').reduce((all, part) => all * 60 + Number(part), 0);
  const before = await seconds();

  await deal(page, 'Resume');
  await page.clock.runFor(10_000);
  await page.clock.setSystemTime(new Date('2040-01-01'));
  await setHidden(page, true);
  await page.clock.runFor(20_000);
  await setHidden(page, false);
  expect(await seconds()).toBe(before - 10);

  await deal(page, 'Resume');
  await page.clock.runFor(before * 1000);
  await expectOutcome(page, 'lost');
  await expect(timer(page)).toHaveText('0:00');
});

test('the menu pauses, takes no guesses, and its settings start with the next word', async ({
  page,
}) => {
  await startWords(page, 'dog');
  await button(page, 'Menu').click();
  await page.keyboard.type('z');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByRole('radio', { name: 'Animals' }).check();
  await page.getByRole('switch', { name: 'Relaxed: no clock' }).check();
  await button(page, 'Close').click();
  await expect(button(page, 'Menu')).toBeFocused();
  await page.reload();
  await deal(page, 'Resume');
  await expect(page.getByTestId('misses-left')).toHaveText('10');
  await expect(page.getByRole('banner')).toContainText('EasyDictionary');

  await page.keyboard.type('dog');
  await deal(page, 'Continue');
  await expect(page.getByRole('banner')).toContainText('HardAnimals');
  await expect(timer(page)).toBeHidden();
  await page.keyboard.type(TEN_MISSES);
  await expect(page.getByText('not ranked')).toBeVisible();
  await expect(field(page, 'Your name')).toBeHidden();
});

test('with no list, the spare words play, and then comes Try again', async ({ page }) => {
  await page.route('**/word-lists/**', (route) => route.abort());
  await page.goto('words');
  for (let word = 0; word < 3; word++) {
    await deal(page, word === 0 ? 'Play' : 'Play again');
    const answer = (await readLatest(page, 'words')).run.turn.dealt.word;
    await page.keyboard.type(
      'abcdefghijklmnopqrstuvwxyz'.replace(new RegExp(`[${answer}]`, 'g'), ''),
    );
    await expectOutcome(page, 'lost');
  }
  await button(page, 'Play again').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await deal(page, 'Try again');
});

test.describe('with a WordsAPI key', () => {
  test.use({ site: 'configured' });
  const API = 'https://wordsapiv1.p.rapidapi.com/**';

  test('the word comes from the service', async ({ page }) => {
    await page.route(API, (route) =>
      route.fulfill({ json: { word: 'tree', results: [{ definition: 'a tall plant' }] } }),
    );
    await startWords(page, 'dog');
    await page.keyboard.type('tre');
    await expect(page.getByTestId('result')).toContainText('a tall plant');
  });

  test('a hang gives a bundled word with its full time', async ({ page }) => {
    await page.route(API, () => {});
    await startWords(page, 'dog');
    await page.keyboard.type('dog');
    await expectOutcome(page, 'won');
    await expect(timer(page)).toHaveText(/^(2:00|1:5\d)$/);
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a key acts before the finger lifts, and its guess outlives a tab closed at once', async ({
    page,
    context,
  }) => {
    await page.clock.install();
    await startWords(page, 'dog');
    // With time stopped, the save that follows a frame never comes.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
    const { x, y } = await button(page, 'O').boundingBox();
    const tools = await context.newCDPSession(page);
    await tools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await expect(button(page, 'O, correct')).toBeVisible();
    await page.close({ runBeforeUnload: true });
    const again = await context.newPage();
    await again.goto('words');
    await button(again, 'Resume').click();
    expect(await pattern(again)).toBe('_O_');
  });
});
