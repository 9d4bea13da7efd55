import { readFileSync } from 'node:fs';
import { newKey } from '@/records/copies/teacher-key';
import { fixture } from '../support/fixtures';
import { button, field, link, pressTwice, readSave } from './support/actions';
import {
  bring,
  downloaded,
  file,
  fillDisk,
  makeClass,
  people,
  readStore,
  removePerson,
} from './support/classes';
import { devices } from './support/devices';
import { eavesdrop } from './support/eavesdrop';
import { gridOf, setHomework, spellAll, startAs } from './support/homework';
import { carryFile, enterKey, keepKey, keyField, pickOwnFile } from './support/key';
import { makePack, SEA } from './support/learning';
import { test as served } from './support/served';
import { allSaves, writeSaves } from './support/storage';
import { expect, test as onStaticSite } from './support/test';

const [test, testStatic] = [served.extend(devices), onStaticSite.extend(devices)];
const NAMES = ['Bartholo Mew', 'Cyrilla Example', 'Zoltana Quibble'];

const expectCopied = (page) =>
  expect
    .poll(async () => [(await readStore(page, 'cursors')).length, await readStore(page, 'unsent')])
    .toEqual([1, []]);
const expectBrought = (page) => expect(page.getByText('Your work is here.')).toBeVisible();

async function classWithKey(page) {
  let key;
  const route = await makeClass(page, NAMES, '7B', async () => (key = await keepKey(page)));
  await expectCopied(page);
  return { key, route };
}

async function handIn(pupil, name) {
  await startAs(pupil, name);
  await spellAll(pupil);
}

async function expectWork(page, route) {
  await page.goto(route);
  await expect(people(page).locator('img')).toHaveCount(3);
  await page.goto('teacher');
  await page.locator('a[href^="/homework/"]:not([href*=new])').click();
  await expect.poll(() => gridOf(page)).toEqual(['Zoltana Quibble 2 / 2 ✓✓']);
}

async function clearBrowser(page) {
  const [origin, tools] = [new URL(page.url()).origin, await page.context().newCDPSession(page)];
  await page.goto('about:blank');
  await tools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.goto('data');
  await expect(page.getByText('0 classes')).toBeVisible();
}

test('the key alone brings a cleared browser’s work back from a server that can read none of it', async ({
  page,
  server,
  device,
}) => {
  const { watch, stop } = eavesdrop(server);
  const uploads = [];
  watch(page).on('request', (request) => request.url().includes('copies') && uploads.push(request));
  let key;
  const route = await makeClass(page, NAMES, '7B', async () => {
    key = await field(page, 'Your key').inputValue();
    await page.reload();
    await expect(field(page, 'Your key')).toHaveValue(key);
    await expect(field(page, 'Your key')).toHaveAttribute('type', 'password');
    expect(String((await downloaded(page, 'Download my key')).buffer)).toContain(key);
    expect(uploads).toEqual([]);
    await pressTwice(button(page, 'Done'));
    await expect(keyField(page)).toBeHidden();
  });
  const [{ state: photo }] = await readStore(page, 'photos');
  const pupil = watch(await device(await setHomework(page, () => field(page, '7B').check())));
  await expectCopied(page);
  await clearBrowser(page);
  await handIn(pupil, 'Zoltana');
  await expect(pupil.getByTestId('handed-in')).toBeVisible();

  await enterKey(page, key.replace(/\w+$/, 'ottter'));
  await expect(page.getByRole('dialog')).toContainText('“ottter” is not a word of any key');
  await field(page, 'Your key').fill(key.toUpperCase());
  await button(page, 'Continue').click();
  await expectBrought(page);
  expect(String((await downloaded(page, 'Save a backup')).buffer)).not.toContain(key);
  await expectWork(page, route);

  const { sent, unwrapped, stored } = stop();
  const all = [sent, ...unwrapped, stored].join();
  const asSent = new TextDecoder('latin1').decode(Buffer.from(unwrapped.join(), 'latin1'));
  expect(unwrapped.length).toBeGreaterThan(6);
  expect(all).not.toMatch(/zoltana|quibble|bartholo|cyrilla|JFIF|\/9j\/4AAQ/i);
  expect([asSent.includes(photo.bytes.slice(-200, -150)), all.includes(key)]).toEqual([
    false,
    false,
  ]);
});

test('two devices stay in step through offline edits, until the key changes or the copy is deleted', async ({
  page,
  device,
}) => {
  const { key, route } = await classWithKey(page);
  const address = await setHomework(page);
  await expectCopied(page);
  const home = await device('data');
  await enterKey(home, key);
  await expectBrought(home);
  for (const [one, name] of [
    [page, NAMES[0]],
    [home, NAMES[1]],
  ]) {
    await one.route('**/api/copies/**', (request) => request.abort());
    await one.goto(route);
    await removePerson(one, name);
  }
  await page.goto('teacher');
  await expect(page.getByText('has not been brought up to date since')).toBeVisible();
  for (const one of [page, home]) await one.unrouteAll();
  await page.goto(route);
  for (const one of [page, home])
    await expect(people(one)).toHaveText([/Zoltana/], { timeout: 30_000 });

  await page.goto('data');
  await button(page, 'Change my key').click();
  const next = await field(page, 'Your key').inputValue();
  await button(page, 'Use this key').click();
  await expect(page.getByText('You have a new key.')).toBeVisible();
  await home.goto('teacher');
  await expect(home.getByText('has been replaced by a new one')).toBeVisible();
  const stranger = await device('data');
  await enterKey(stranger, key);
  await expect(stranger.getByText('has been replaced by a new one')).toBeVisible();
  await link(home, 'Enter the new key').click();
  await field(home, 'Your key').fill(next);
  await button(home, 'Continue').click();
  await expectBrought(home);
  await stranger.goto(address);
  await handIn(stranger, 'Zoltana');
  await expect(stranger.getByTestId('handed-in')).toBeVisible();
  await home.goto('teacher');
  await expect(home.getByText('1 pupil has handed in')).toBeVisible();

  await button(page, 'Delete the copy on the server').click();
  await button(page, 'Yes, delete').click();
  await expect(home.getByText('was deleted from the server')).toBeVisible();
  await expect(link(home, '7B')).toBeVisible();
  await stranger.goto('data');
  await enterKey(stranger, next);
  await expect(stranger.getByText('This server has no copy for that key.')).toBeVisible();
});

test('what 0.2.0 stored reaches a second device whole, after a full disk has stopped the first try', async ({
  page,
  device,
}) => {
  const versions = { classes: 2, practice: 2, packs: 2, progress: 1, homework: 1, reports: 1 };
  const records = Object.entries(versions).map(([store, version]) => [
    store,
    fixture(store, version),
  ]);
  // Its box of profiles is on no server.
  records[0][1].state.collection = null;
  await page.goto('word-lists/en/daily.json');
  await writeSaves(
    page,
    Object.fromEntries(['secrets', 'turns'].map((key) => [key, JSON.stringify(fixture(key))])),
  );
  await page.evaluate(async (all) => {
    const opening = indexedDB.open('neon-recess', 2);
    opening.onupgradeneeded = () => {
      for (const store of ['photos', 'aside']) opening.result.createObjectStore(store);
      for (const [store, record] of all)
        opening.result.createObjectStore(store).put(record, record.state.id);
    };
    await new Promise((opened) => (opening.onsuccess = opened));
    opening.result.close();
  }, records);

  await page.goto('teacher');
  await expect(keyField(page)).toBeVisible();
  await fillDisk(page, 'unsent');
  const key = await keepKey(page);
  await expect(page.getByText('Your copy has not been made yet.')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Your copy was brought up to date')).toBeVisible();

  const home = await device('data');
  await enterKey(home, key);
  await expectBrought(home);
  for (const [store, { state }] of records)
    for (const one of [page, home])
      expect(
        (await readStore(one, store)).map((kept) => kept.state),
        store,
      ).toMatchObject([state]);
  expect((await readStore(home, 'class-turns')).map(({ state }) => state)).toEqual(
    fixture('turns').state.classes,
  );
  expect(JSON.parse((await allSaves(home))['neon-recess:secrets'])).toEqual(fixture('secrets'));
});

testStatic(
  'with no server and no file picker, the key and the day’s download bring it all back',
  async ({ page, device }) => {
    await page.addInitScript(
      () => delete window.showSaveFilePicker && delete Window.prototype.showSaveFilePicker,
    );
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    const { key, route } = await classWithKey(page);
    await expect.poll(async () => (await readSave(page, 'key')).copiedAt).not.toBeNull();
    const pupil = await device(await setHomework(page, () => field(page, '7B').check()));
    await handIn(pupil, 'Zoltana');
    expect(downloads).toHaveLength(1);
    await page.clock.setSystemTime(Date.now() + 86_400_000);
    await field(page, 'Add results').fill(await field(pupil, 'Result link').inputValue());
    await expect.poll(() => downloads.length).toBe(2);
    const [older, newer] = await Promise.all(
      downloads.map(async (one) => file(one.suggestedFilename(), readFileSync(await one.path()))),
    );

    await clearBrowser(page);
    const choose = (copy) => page.locator('dialog input[type=file]').setInputFiles(copy);
    await enterKey(page, newKey());
    await choose(newer);
    await expect(page.getByRole('alert')).toContainText('saved with another key');
    await button(page, 'Close').click();
    await bring(page, newer);
    await expect(page.getByRole('alert')).toContainText('Open it with I have a key');
    for (const copy of [newer, older]) {
      await enterKey(page, key);
      await choose(file(copy.name, copy.buffer.subarray(0, 900)));
      await expect(page.getByRole('dialog')).toContainText('damaged or cut short');
      await choose(copy);
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await expectWork(page, route);
  },
);

testStatic(
  'two laptops share a file, and heal it when one writes over the other',
  async ({ page, device }) => {
    const home = await device('');
    for (const one of [page, home]) await pickOwnFile(one);
    const { key, route } = await classWithKey(page);
    await home.goto('data');
    await carryFile(page, home);
    await enterKey(home, key);
    await button(home, 'Choose it, and keep it up to date').click();
    await expectBrought(home);

    await home.goto(route);
    await removePerson(home, NAMES[0]);
    await makePack(page, SEA.slice(0, 2));
    await page.goto(route);
    for (const one of [page, home]) await expectCopied(one);
    await carryFile(home, page);
    await expect(people(page)).toHaveCount(2);
    await home.goto('teacher');
    await expect(async () => {
      await carryFile(page, home);
      await expect(link(home, 'Sea')).toBeVisible({ timeout: 5000 });
    }).toPass();
  },
);
