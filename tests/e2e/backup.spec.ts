import { readFileSync } from 'node:fs';
import { fixture, fixturePath } from '../support/fixtures';
import { button, link, pressTwice } from './support/actions';
import {
  bring,
  downloaded,
  expectPhotosAfterAMonth,
  file,
  fillDisk,
  makeClass,
  people,
  readStore,
  removePerson,
} from './support/classes';
import { allSaves, restoreSample, SAMPLE_CLASS } from './support/storage';
import { expect, test } from './support/test';

const STORES = ['classes', 'photos', 'practice', 'packs', 'progress'];
const sample = file('backup.json', readFileSync(fixturePath('backup')));
const allRecords = async (page) =>
  (await Promise.all(STORES.map((store) => readStore(page, store)))).flat();

test('a backup brings back everything that was erased, once', async ({ page, context }) => {
  await restoreSample(page);
  const backup = await downloaded(page, 'Save a backup');
  const { state } = JSON.parse(backup.buffer);
  // Its parts are written in their latest versions.
  const sample = JSON.stringify(fixture('backup').state, (key, value) =>
    key === 'version' ? undefined : value,
  );
  expect({ ...state, savedAt: 0 }).toMatchObject({ ...JSON.parse(sample), savedAt: 0 });
  await expect(page.getByText(/About [\d.]+ MB in use/)).toBeVisible();
  const records = await allRecords(page);

  const other = await context.newPage();
  await other.goto('classmates');
  await expect(link(other, '7B')).toBeVisible();
  await page.evaluate(() => (localStorage.neighbour = 'kept'));
  await button(page, 'Erase everything').click();
  await button(page, 'Yes, erase').click();
  await expect(page.getByText('Everything was erased.')).toBeVisible();
  await expect(page.getByText('0 classes')).toBeVisible();
  await expect(link(other, '7B')).toBeHidden();
  await other.close();
  expect(await allRecords(page)).toEqual([]);
  expect(await allSaves(page)).toEqual({ neighbour: 'kept' });

  for (const preview of ['Class: 7B', 'no class, pack or result that this device lacks']) {
    await bring(page, backup);
    await expect(page.getByRole('dialog')).toContainText(preview);
    await button(page, 'Restore').click();
    await expect(page.getByText('has been restored')).toBeVisible();
  }
  expect(await allRecords(page)).toEqual(records);
  const again = JSON.parse((await downloaded(page, 'Save a backup')).buffer).state;
  expect({ ...again, savedAt: 0 }).toEqual({ ...state, savedAt: 0 });
  await page.goto(SAMPLE_CLASS);
  await expect(people(page).locator('img')).toHaveCount(2);
});

test('another tab neither shows nor writes back a draft that was erased', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('packs/new');
  // With the device full, the draft is only in that tab, which would keep it as it closes.
  await other.evaluate(() => {
    sessionStorage['neon-recess:seat:ABCDE'] = 'token';
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await other.getByLabel('Pack name').fill('For Ana Ruiz');

  await page.goto('data');
  await button(page, 'Erase everything').click();
  await button(page, 'Yes, erase').click();
  await expect(link(other, 'For teachers')).toBeVisible();
  expect(await other.evaluate(() => sessionStorage['neon-recess:seat:ABCDE'])).toBeUndefined();
  await other.goto('packs/new');
  await expect(other.getByLabel('Pack name')).toHaveValue('');
  expect(JSON.stringify(await allSaves(page))).not.toContain('Ana Ruiz');
});

test('a class of more photos than are read at once is shown and backed up whole', async ({
  page,
}) => {
  const names = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((it) => [
    `${it}da Sample`,
    `${it}ob Testwell`,
  ]);
  await makeClass(page, names);
  await page.reload();
  const photos = people(page).locator('img');
  await expect(photos).toHaveCount(52);
  expect(new Set(await photos.evaluateAll((all) => all.map(({ src }) => src))).size).toBe(52);
  await page.goto('data');
  const { state } = JSON.parse((await downloaded(page, 'Save a backup')).buffer);
  expect(new Set(state.photos.map(({ id }) => id)).size).toBe(52);
});

const FAILURES = {
  IndexedDB: (page) => fillDisk(page, 'packs'),
  localStorage: (page) =>
    page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (key.endsWith('wake-up')) throw new DOMException('full', 'QuotaExceededError');
        setItem.call(this, key, text);
      };
    }),
};

for (const [storage, fail] of Object.entries(FAILURES)) {
  test(`a restore that ${storage} cannot finish changes nothing`, async ({ page }) => {
    await page.goto('data');
    await bring(page, sample);
    await fail(page);
    await button(page, 'Restore').click();
    await expect(page.getByRole('dialog')).toContainText('Nothing was changed');
    await page.reload();
    await expect(page.getByText('0 scores')).toBeVisible();
    expect(await allRecords(page)).toEqual([]);
    expect(JSON.stringify(await allSaves(page))).not.toMatch(/animals|Ada/);
  });
}

test('a file that will not do is refused with the reason', async ({ page }) => {
  await page.goto('data');
  for (const [content, reason] of [
    ['Name\nAda', 'not a Neon Recess backup'],
    [sample.buffer.subarray(0, 900), 'damaged or cut short'],
    [String(sample.buffer).replace('"version": 1', '"version": 99'), 'newer version'],
  ]) {
    await bring(page, file('backup.json', content));
    await expect(page.getByRole('alert')).toContainText(reason);
  }
});

test('a class asks for lasting storage, and a backup counts once she has the file', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToKeep = true);
  });
  await makeClass(page, ['Ada Sample']);
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);
  await page.goto('data');
  await downloaded(page, 'Save a backup');
  // The download may have been cancelled.
  await page.reload();
  await expect(page.getByText('There is no backup yet.')).toBeVisible();
  await downloaded(page, 'Save a backup');
  await button(page, 'I have the file').click();
  await expect(page.getByText('Last backup')).toBeVisible();
});

test('what she has deleted stays out of a restore unless ticked, and can be brought back', async ({
  page,
}) => {
  const route = await makeClass(page, ['Ada Sample', 'Bo Sample', 'Cy Sample']);
  await page.goto('data');
  const backup = await downloaded(page, 'Save a backup');
  await page.goto(route);
  for (const name of ['Ada Sample', 'Bo Sample', 'Cy Sample']) await removePerson(page, name);

  await page.goto('data');
  await pressTwice(button(page, 'Bring back Ada Sample, in 7B'));
  await expect(page.getByText('Brought back: Ada Sample')).toBeVisible();
  await bring(page, backup);
  await expect(page.getByRole('checkbox', { name: /Sample/, checked: false })).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Cy Sample' }).check();
  await button(page, 'Restore').click();
  await expect(page.getByText('has been restored')).toBeVisible();
  await page.goto(route);
  await expect(people(page)).toHaveText([/Ada/, /Cy/]);
  await expect(people(page).locator('img')).toHaveCount(2);

  await page.goto('data');
  await expectPhotosAfterAMonth(page, 2);
  await expect(page.getByText('Recently deleted')).toBeHidden();
});
