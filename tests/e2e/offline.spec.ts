import { cpSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FIXED_ROUTES } from '../../scripts/site/fixed-routes';
import { hostLikePages } from '../../scripts/site/pages-host';
import { workbook } from '../shared/tables/workbook';
import { es, translator } from '../support/messages';
import {
  button,
  deal,
  expectOutcome,
  field,
  keysReady,
  link,
  pattern,
  readLatest,
  readSave,
  seedSave,
  spell,
} from './support/actions';
import { bring, file, makeClass, people } from './support/classes';
import { setHomework, spellAll, startAs } from './support/homework';
import { expect, test as base } from './support/test';

/** A copy of the site on a host of its own, which a test may switch off or publish to again. */
const test = base.extend({
  host: async ({ site }, provide, testInfo) => {
    const folder = testInfo.outputPath('site');
    function publish(build = 'next') {
      rmSync(folder, { recursive: true, force: true });
      cpSync(process.env[`${build.toUpperCase()}_FOLDER`], folder, { recursive: true });
    }
    publish(site);
    const host = await hostLikePages(folder, site === 'plain' ? '/' : '/arcade/');
    await provide({
      ...host,
      folder,
      publish,
    });
    host.close();
  },
  baseURL: ({ host }, provide) => provide(host.url),
});

const ROUTES = Object.values(FIXED_ROUTES).map(([route]) => route.replace('index', ''));
/** The levels of a term are one screen. */
const ONE_OF_EACH = ROUTES.filter((route) => !/^wake-up\/(?!(1|21)$)\d+$/.test(route));
const listsOf = (language) =>
  readdirSync(`public/word-lists/${language}`).map((name) => `word-lists/${language}/${name}`);

const keptFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname.slice(1));
  });

const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 60_000,
  });
const isRunning = (page) =>
  expect(page.locator('header button:not([inert])').first()).toBeVisible();
const entryOf = (page) => page.locator('script[type=module]').getAttribute('src');

/** Requests with short gaps between them, which can catch the old worker as it stops. */
const keepAsking = (page) =>
  page.evaluate(async () => {
    for (let asked = 0; asked < 100; asked++) {
      await fetch('favicon.svg');
      await new Promise((next) => setTimeout(next, 3));
    }
  });

async function winWord(page) {
  await spell(page, (await readLatest(page, 'words')).run.turn.dealt.word);
  await expectOutcome(page, 'won');
}

for (const site of ['plain', 'configured']) {
  test.describe(`the ${site} site`, () => {
    test.use({ site, serviceWorkers: 'allow' });

    test('opens at any address, installs, and is whole with the network off', async ({
      page,
      context,
      host,
    }) => {
      await context.route('https://wordsapiv1.p.rapidapi.com/**', (route) => route.abort());
      const own = await makeClass(page, ['Ada Testwell']);
      for (const route of ROUTES) expect((await page.request.get(route)).status()).toBe(200);
      await page.goto(own);
      await expect(people(page)).toHaveCount(1);
      await isKept(page);
      await expect(page.getByText('Ready to play offline.')).toBeVisible();
      const tools = await context.newCDPSession(page);
      const { installabilityErrors } = await tools.send('Page.getInstallabilityErrors');
      expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
      expect((await keptFiles(page)).join()).not.toMatch(
        /pdf|openjpeg|arabic|cyrillic|\/\w\w-messages-|\/es\//,
      );

      host.close();
      await context.setOffline(true);
      for (const route of site === 'plain' ? ONE_OF_EACH : ['', 'leaderboard']) {
        await page.goto(route);
        await isRunning(page);
        await expect(page).not.toHaveTitle(/not found/);
      }
      const lengths = await page.evaluate(
        (names) =>
          Promise.all(names.map(async (name) => (await (await fetch(name)).json()).length)),
        listsOf('en'),
      );
      expect(Math.min(...lengths)).toBeGreaterThan(0);
      await page.goto('words');
      await deal(page);
      await winWord(page);
      await page.goto(`${own}/hangman`);
      await spell(page, 'Ada Testwell');
      await expectOutcome(page, 'won');
      await page.goto(`${own}/ask`);
      await button(page, 'Pick someone').click();
      await expect(people(page)).toHaveText('Ada Testwell');

      await page.goto(await setHomework(page).then((address) => address.replace(/.*\/h#/, 'h#')));
      await startAs(page, 'Ada');
      await spellAll(page);
      await button(page, 'Hand it in as Ada').click();
      await page.goto(
        (await field(page, 'Result link').inputValue()).replace(/.*\/results#/, 'results#'),
      );
      await link(page, 'Open the report').click();
      await expect(page.getByTestId('pupil')).toHaveAttribute('data-right', '2');

      await page.goto('wake-up/1');
      await button(page, 'Start').click();
      await expect(button(page, 'Pause')).toBeVisible();
    });
  });
}

test.describe('with the site kept on the device', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a child keeps under 2.5 MB, and a teacher the file readers too', async ({
    page,
    context,
    host,
  }) => {
    await page.goto('');
    await expect(page.getByText('Ready to play offline.')).toBeVisible({ timeout: 60_000 });
    const sizes = (await keptFiles(page)).map((name) => statSync(join(host.folder, name)).size);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(2_500_000);

    await link(page, 'For teachers').click();
    await expect.poll(async () => (await keptFiles(page)).join()).toMatch(/assets\/zip-/);
    await link(page, 'Home').click();
    host.publish();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(button(page, 'Update')).toBeVisible({ timeout: 60_000 });
    host.close();
    await context.setOffline(true);
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await page.goto('classmates/new');
    await bring(page, file('7B.xlsx', workbook({ rows: [['Name'], ['Ada Testwell']] })));
    await expect(people(page)).toHaveText([/Ada Testwell/]);
  });

  test('it keeps the languages that it has used and no others, through an update too', async ({
    page,
    context,
    host,
  }) => {
    const ar = translator('ar');
    await seedSave(page, 'settings', { language: 'es', wordLanguage: 'es' });
    await page.goto('');
    await expect(page.getByText(es('Ready to play offline.'))).toBeVisible({ timeout: 60_000 });
    await button(page, es('Menu')).click();
    await page.getByRole('radio', { name: 'العربية' }).check();
    await expect.poll(() => keptFiles(page)).toContain('manifest-ar.webmanifest');
    await expect(page.locator('link[rel=manifest]')).toHaveAttribute('href', /manifest-ar/);
    await button(page, ar('Close')).click();

    host.publish();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const update = button(page, ar('Update'));
    await expect(update).toBeVisible({ timeout: 60_000 });
    host.close();
    await context.setOffline(true);
    await Promise.all([page.waitForEvent('load'), update.click()]);

    const kept = await keptFiles(page);
    expect(kept.filter((name) => name.startsWith('word-lists')).sort()).toEqual(listsOf('es'));
    const catalogues = kept.flatMap((name) => /^assets\/(\w\w)-messages-/.exec(name)?.[1] ?? []);
    expect(catalogues.sort()).toEqual(['ar', 'es']);
    expect(kept.join()).toMatch(/pixel-arabic/);
    expect(kept.join()).not.toMatch(/cyrillic/);
    await page.goto('words');
    await deal(page, ar('Play'));
    await expect(button(page, ar('Hint'))).toBeVisible();
  });

  test('a new version waits for the end of the game, in every tab', async ({
    page,
    context,
    host,
  }) => {
    await page.goto('words');
    await isKept(page);
    const other = await context.newPage();
    await other.goto('daily');
    await keysReady(other);
    await deal(page);
    const old = await entryOf(page);

    host.publish();
    await page.evaluate(async () =>
      (await navigator.serviceWorker.ready).update().then(() => true),
    );
    await expect
      .poll(
        () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
        { timeout: 60_000 },
      )
      .toBe(true);
    await winWord(page);
    await expect(button(page, 'Update')).toBeHidden();
    await link(page, 'Home').click();
    await link(page, 'Hey! Wake Up!').click();
    await expect(link(page, 'Level 1')).toBeVisible();
    expect(await entryOf(page)).toBe(old);

    await Promise.all([
      keepAsking(other),
      page.waitForEvent('load'),
      button(page, 'Update').click(),
    ]);
    expect(await entryOf(page)).not.toBe(old);
    expect((await readSave(page, 'words')).run.turn.round.guesses).not.toEqual([]);
    expect(await entryOf(other)).toBe(old);
    await link(other, 'Back').click();
    await expect(button(other, 'Continue')).toBeVisible();
  });
});

test('with nothing kept, other games still open after the site is published again', async ({
  page,
  host,
}) => {
  await page.goto('words');
  await deal(page);
  host.publish();
  await winWord(page);
  await link(page, 'Home').click();
  await link(page, 'Classmates').click();
  await expect(link(page, 'Demo class')).toBeVisible();
});

base('a screen whose code fails to load offers a retry', async ({ page }) => {
  await page.goto('');
  await isRunning(page);
  await page.route('**/classes-screen-*.js', (route) => route.abort());
  await link(page, 'Classmates').click();
  await expect(page.getByRole('alert')).toContainText('A fuse has blown');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(link(page, 'Demo class')).toBeVisible();
});

base.describe('at a plain-http address', () => {
  const SCHOOL = 'http://school.test/';
  base.use({ baseURL: SCHOOL, serviceWorkers: 'allow' });

  base('classes, links and backups work', async ({ page }) => {
    await page.route(`${SCHOOL}**`, async (route) => {
      const url = route.request().url().replace(SCHOOL, process.env.PLAIN_URL);
      await route.fulfill({ response: await route.fetch({ url }) });
    });
    await makeClass(page, ['Ada Testwell']);
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    await button(page, 'Add a person').click();
    await expect(field(page, 'Given name')).toBeVisible();
    await page.goto('data');
    await button(page, 'Save a backup').click();
    await button(page, 'I have the file').click();
    await expect(page.getByText('Last backup')).toBeVisible();
    await page.goto('challenge');
    await field(page, 'Word').fill('cat');
    await button(page, 'Create link').click();
    await button(page, 'Copy link').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    await page.goto(await field(page, 'Challenge link').inputValue());
    await expect.poll(() => pattern(page)).toBe('___');
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
});
