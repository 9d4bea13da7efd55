import { expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });

export async function pattern(page) {
  return (await page.getByTestId('slot').allTextContents()).map((text) => text || '_').join('');
}

/** Makes every bundled list hold just these words. */
export function serveWords(page, ...words) {
  const json = words.map((word) => ({ word, hints: ['Something to guess at.'] }));
  return page.context().route('**/word-lists/**', (route) => route.fulfill({ json }));
}

/** Presses a button that deals, and waits for the keys. */
export async function deal(page, name = 'Play') {
  await button(page, name).click();
  await keysReady(page);
}

export function keysReady(page) {
  return expect(page.locator('[role=group][data-own-sound]')).toBeVisible();
}

export async function startWords(page, ...words) {
  await serveWords(page, ...words);
  await page.goto('words');
  await deal(page);
}

export function expectOutcome(page, outcome) {
  return expect(page.getByTestId('result')).toHaveAttribute('data-outcome', outcome);
}

export async function saveScore(page, name) {
  await field(page, 'Your name').fill(name);
  await button(page, 'Save score').click();
  await expect(page.getByText('Saved!')).toBeVisible();
}

/** Stores a save before the first page loads, and leaves it alone after that. */
export function seedSave(page, key, state) {
  const text = typeof state === 'string' ? state : JSON.stringify({ version: 1, state });
  return page.addInitScript(
    ([name, value]) => {
      if (sessionStorage.getItem(name)) return;
      sessionStorage.setItem(name, 'seeded');
      localStorage.setItem(name, value);
    },
    [`neon-recess:${key}`, text],
  );
}

export function readSave(page, key) {
  return page.evaluate(
    (name) => JSON.parse(localStorage.getItem(name))?.state,
    `neon-recess:${key}`,
  );
}

/** Stops an installed clock, so that only `page.clock.runFor` moves it. */
export async function freeze(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_600_000);
}

export function setHidden(page, hidden) {
  return page.evaluate(
    (value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    hidden ? 'hidden' : 'visible',
  );
}

/** Opens a Wake Up level on a stopped clock, and runs it to the end of the get-ready. */
export async function startLevel(page, level) {
  await page.clock.install();
  await page.goto(`wake-up/${level}`);
  await expect(page.getByTestId('student').first()).toBeVisible();
  await freeze(page);
  await page.keyboard.press('Enter');
  await page.clock.runFor(5000);
}

export function energies(page) {
  return page
    .getByTestId('student')
    .evaluateAll((all) => all.map((desk) => Number(desk.dataset.energy)));
}

/** Presses the keys once in each second. */
export async function playSeconds(page, seconds, keys) {
  for (let second = 0; second < seconds; second++) {
    await page.keyboard.type(keys);
    await page.clock.runFor(1000);
  }
}

/** A move is saved a frame after it is drawn, or when the page's visibility changes. This brings that on. */
export async function readLatest(page, key) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  return readSave(page, key);
}

/** The answer of the Classmates hangman round on screen. */
export async function classmateAnswer(page) {
  await keysReady(page);
  return (await readLatest(page, 'class-games')).games.at(-1).question.round.setup.answer;
}

/** Clicks the keys that spell a name, accents aside. */
export async function spell(page, name) {
  const letters = name
    .toUpperCase()
    .replace('Ł', 'L')
    .replace(/[^Ñ]/g, (letter) => letter.normalize('NFD')[0])
    .match(/[A-ZÑ]/g);
  for (const letter of new Set(letters)) await button(page, letter).click();
}

/** Reaches a control with the Tab key alone, and presses it. */
export async function tabTo(page, target, key = 'Enter') {
  await expect(target).toBeAttached();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
  // Shift first, as in `pressEnter`.
  if (key) for (const one of ['Shift', key]) await page.keyboard.press(one);
}

/** Two presses with no render between them, as a bouncing switch or a busy phone gives. */
export function pressTwice(control) {
  return control.evaluate((element) => [element.click(), element.click()]);
}

/** An Enter that is meant. Straight after another, it would be taken for a double press. */
export async function pressEnter(control) {
  await control.press('Shift');
  await control.press('Enter');
}
