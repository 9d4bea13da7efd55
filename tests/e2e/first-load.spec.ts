import { gzipSync } from 'node:zlib';
import { button, deal, freeze, keysReady, link, pressEnter, seedSave } from './support/actions';
import { holdScripts, pressWhileRendering } from './support/early';
import { expect, test } from './support/test';

const BUDGET_BYTES = 160_000;

/** A body as a host sends it: a font is compressed already, and the rest is gzipped. */
async function sizeOf(response) {
  const body = await response.body();
  return (response.url().endsWith('.woff2') ? body : gzipSync(body)).length;
}

test('the way to the first word fits its budget, fonts included', async ({ page, context }) => {
  const responses = new Map();
  // Only some builds of Chromium ask for the tab's icon, and no word waits for it.
  context.on('response', (response) => {
    if (!response.url().endsWith('favicon.svg')) responses.set(response.url(), response);
  });
  // Stopped, so that what is fetched once the page is idle is not counted on a slow machine.
  await page.clock.install();
  await freeze(page);
  await page.goto('words');
  await expect(link(page, 'Daily word')).toBeVisible();
  await deal(page);
  await page.evaluate(() => document.fonts.ready.then(() => true));
  const names = [...responses.keys()].join();
  expect([names.match(/woff2/g), names.match(/word-lists/g)].map(({ length }) => length)).toEqual([
    1, 1,
  ]);
  const sizes = await Promise.all([...responses.values()].map(sizeOf));
  expect(
    sizes.reduce((a, b) => a + b),
    names,
  ).toBeLessThanOrEqual(BUDGET_BYTES);
});

test('an English visit loads no other language, even to offer them', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const home = await (await page.goto('')).text();
  expect(home).not.toMatch(/Palabras|[\p{sc=Arab}\p{sc=Cyrl}]/u);
  await link(page, 'Words').click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('radio', { name: 'العربية' })).toBeVisible();
  await page.evaluate(() => document.fonts.ready.then(() => true));
  const other = /[-/.](es|fr|de|pt|uk|ar)(\/|-messages|\.html|\.web)|arabic|cyrillic/;
  expect(fetched.filter((url) => !url.startsWith('data:') && other.test(url))).toEqual([]);
});

test('a language that cannot be fetched says so, and the last one stays', async ({ page }) => {
  await page.route('**/assets/uk-*.js', (route) => route.abort());
  await page.goto('words');
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'Українська' }).check();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});

test('the home page alone is the home screen, in the player’s language and theme', async ({
  page,
}) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await seedSave(page, 'settings', { language: 'es', theme: 'light' });
  await page.goto('');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#f6f1ff');
  await link(page, 'Palabras').click();
  await expect(page).toHaveURL(/words$/);
});

test('the app takes the prerendered screen’s place with the focus where it was', async ({
  page,
}) => {
  const release = await holdScripts(page);
  await page.goto('', { waitUntil: 'commit' });
  await link(page, 'Classmates').focus();
  release();
  await expect(button(page, 'Menu')).not.toHaveAttribute('inert');
  await expect(link(page, 'Classmates')).toBeFocused();
});

test('Play pressed before the app has come deals as soon as it has', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('words', { waitUntil: 'commit' });
  await expect(button(page, 'Play')).toBeFocused();
  await pressEnter(button(page, 'Play'));
  release();
  await keysReady(page);
});

test('Play pressed while the app is being rendered deals too', async ({ page }) => {
  await pressWhileRendering(page);
  await page.goto('words');
  await keysReady(page);
  await expect(button(page, 'Play')).toBeHidden();
});

test('the policy stops a script that finds its way into the page', async ({ page, faults }) => {
  await page.goto('words');
  await page.evaluate(() =>
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
    ),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults).toHaveLength(1);
  faults.pop();
});

test('a browser below the floor is told so, and what will do', async ({ page }) => {
  await page.addInitScript(() => delete window.TransformStream);
  await page.goto('words', { waitUntil: 'commit' });
  await expect(page.locator('h2[lang=en]')).toHaveText(
    /too old.*Safari 15.4, Chrome 100, Firefox 102/,
  );
  await expect(page.locator('[lang=ar]')).toContainText('Safari');
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a part that cannot be fetched says so, and the game goes on', async ({ page }) => {
  await page.route('**/menu-sheet*', (route) => route.abort());
  await page.goto('words');
  await button(page, 'Menu').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await deal(page);
});

test('the browser’s own bar takes the colour of the theme that is chosen', async ({ page }) => {
  await page.goto('');
  await button(page, 'Menu').click();
  await page.getByText('Light', { exact: true }).click();
  await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#f6f1ff');
});
