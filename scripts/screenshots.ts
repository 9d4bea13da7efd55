/** Plays the built site, and takes the manual's pictures and the one for link previews. */
import type { Page } from '@playwright/test';
import { openBrowser } from './find-browser';
import { buildSite } from './site/build-site';
import { hostLikePages } from './site/pages-host';

const host = await hostLikePages(buildSite('.cache/screenshots'));
const browser = await openBrowser();

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function shoot(
  path: string,
  route: string,
  act?: (page: Page) => Promise<void>,
  viewport = { width: 1280, height: 800 },
): Promise<void> {
  const page = await browser.newPage({ viewport, locale: 'en-GB', serviceWorkers: 'block' });
  const json = [{ word: 'butterfly', hints: ['It starts life as a caterpillar.'] }];
  await page.route('**/word-lists/**', (request) => request.fulfill({ json }));
  await page.goto(host.url + route);
  await page.waitForLoadState('networkidle');
  await act?.(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({ path });
  await page.close();
}

const dropFooter = (page: Page): Promise<void> =>
  page.locator('footer').evaluate((footer) => footer.remove());

await shoot('public/preview.jpg', '', dropFooter, { width: 1200, height: 630 });
await shoot('docs/images/home.jpg', '');
await shoot('docs/images/words.jpg', 'words', async (page) => {
  await press(page, 'Play');
  for (const letter of 'AIOSNMCETRB') await press(page, letter);
});
await shoot('docs/images/classmates.jpg', 'classmates/demo/hangman', async (page) => {
  for (const letter of 'AEO') await press(page, letter);
});
await shoot('docs/images/wake-up.jpg', 'wake-up/5', async (page) => {
  await press(page, 'Start');
  await page.waitForTimeout(6000);
  await page.keyboard.type('1133557713');
});

await browser.close();
host.close();
