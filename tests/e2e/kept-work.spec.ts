import { readFileSync } from 'node:fs';
import { fixturePath } from '../support/fixtures';
import {
  button,
  deal,
  expectOutcome,
  field,
  keysReady,
  link,
  pattern,
  pressTwice,
  readSave,
  saveScore,
  seedSave,
  serveWords,
  startLevel,
  startWords,
} from './support/actions';
import { bring, downloaded, file, people, readStore } from './support/classes';
import { meetWords } from './support/learning';
import { test } from './support/served';
import { expect } from './support/test';

async function makePack(page, name, words) {
  await page.goto('packs/new');
  await field(page, 'Pack name').fill(name);
  await field(page, 'Words').fill(words);
  await pressTwice(button(page, 'Save pack'));
  await expect(page).toHaveURL(/learn/);
  await page.goto('packs');
  await expect(link(page, 'Edit')).toBeVisible();
}

async function linkToPack(browser, name, words) {
  const teacher = await browser.newPage();
  await makePack(teacher, name, words);
  await button(teacher, 'Share').click();
  const address = await field(teacher, 'Pack link').inputValue();
  await teacher.close();
  return address;
}

test('an import outlives Back and a page that is closed with no warning, but its unused columns do not', async ({
  page,
}) => {
  await page.goto('classmates');
  await link(page, 'New class').click();
  await bring(page, file('list.csv', 'Name,Password\nAna Ruiz,hunter2\nBo Li,hunter3'));
  await field(page, 'Class name').fill('7B');
  await page.goBack();
  await link(page, 'Go back to it').click();
  await expect(people(page)).toHaveCount(2);
  await expect(field(page, 'Class name')).toHaveValue('7B');

  await expect.poll(() => readStore(page, 'import-drafts')).toHaveLength(1);
  await page.reload();
  await expect(people(page)).toHaveCount(2);
  await expect(field(page, 'Class name')).toHaveValue('7B');
  expect(JSON.stringify(await readStore(page, 'import-files'))).not.toContain('hunter');
  await button(page, 'Start again').click();
  await button(page, 'Yes, throw it away').click();
  await expect(people(page)).toHaveCount(0);
  await expect.poll(() => readStore(page, 'import-files')).toEqual([]);
});

test('two presses save one pack, and an edit outlives its page', async ({ page }) => {
  await makePack(page, 'Week 3', 'otter');
  expect(await readStore(page, 'packs')).toHaveLength(1);
  await link(page, 'Edit').click();
  await field(page, 'Words').fill('otter\nbadger');
  await expect.poll(() => readStore(page, 'pack-drafts')).toHaveLength(1);
  await page.goto('packs');
  await link(page, 'Go back to it').click();
  await button(page, 'Save pack').click();
  await expect(page).toHaveURL(/learn/);
  await page.goto('packs');
  await expect(page.getByText('2 words', { exact: true })).toBeVisible();
  await expect(link(page, 'Go back to it')).toBeHidden();
});

test('the last edit, and a discarded draft, outlive a reload that beats a slow disk', async ({
  page,
}) => {
  /** Every later write waits behind this one, which never ends. */
  const stallDisk = () =>
    page.evaluate(async () => {
      const opening = indexedDB.open('neon-recess');
      await new Promise((opened) => (opening.onsuccess = opened));
      const store = opening.result
        .transaction('pack-drafts', 'readwrite')
        .objectStore('pack-drafts');
      const spin = () => (store.count().onsuccess = spin);
      spin();
    });
  await page.goto('packs/new');
  await field(page, 'Words').fill('otter');
  await stallDisk();
  await field(page, 'Words').fill('otter\nbadger');
  await page.reload();
  await expect(field(page, 'Words')).toHaveValue('otter\nbadger');
  await expect.poll(() => readSave(page, 'last-edits')).toEqual({ edits: [] });

  await stallDisk();
  await button(page, 'Start again').click();
  await button(page, 'Yes, throw it away').click();
  await page.reload();
  await expect(field(page, 'Words')).toHaveValue('');
});

test('a page frozen in the middle of a save lets go of the database, and saves when it is back', async ({
  page,
}) => {
  await page.goto('packs/new');
  await field(page, 'Words').fill('otter');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (this.name !== 'packs') return request;
      IDBObjectStore.prototype.put = put;
      // Safari leaves a frozen page's transaction open.
      const spin = () => (this.count().onsuccess = spin);
      spin();
      setTimeout(() => {
        dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
        window.isFrozen = true;
      });
      return request;
    };
  });
  await button(page, 'Save pack').click();
  await page.waitForFunction(() => window.isFrozen);
  expect(await readStore(page, 'packs')).toEqual([]);
  await page.evaluate(() => dispatchEvent(new Event('pageshow')));
  await expect(page).toHaveURL(/learn/);
  expect(await readStore(page, 'packs')).toHaveLength(1);
});

test('a pack’s link plays its own words beside a waiting run, and a correction replaces it', async ({
  page,
  browser,
}) => {
  async function playHangman() {
    await link(page, 'Play Hangman').click();
    await meetWords(page);
    await keysReady(page);
  }
  await startWords(page, 'banana');
  await page.keyboard.type('b');
  await button(page, 'Pause').click();
  await button(page, 'Leave').click();
  const { run } = await readSave(page, 'words');

  const misspelt = await linkToPack(browser, 'Week 3', 'oter');
  await page.goto(misspelt);
  await playHangman();
  await expect(page.getByTestId('slot')).toHaveCount(4);
  await page.goto(await linkToPack(browser, 'Week 3', 'otter'));
  await button(page, 'Replace it').click();
  await playHangman();
  await page.keyboard.type('oter');
  await expect.poll(() => pattern(page)).toBe('OTTER');
  expect(await readStore(page, 'packs')).toHaveLength(1);
  await page.goto(misspelt);
  await expect(button(page, 'Keep mine')).toBeVisible();
  await expect(button(page, 'Replace it')).toBeHidden();
  await page.goto(await linkToPack(browser, 'Week 3', 'cat'));
  await button(page, 'Keep both').click();
  await playHangman();
  expect((await readStore(page, 'packs')).map(({ state }) => state.name).sort()).toEqual([
    'Week 3',
    'Week 3 (2)',
  ]);

  expect((await readSave(page, 'words')).run).toEqual(run);
  await page.goto('words');
  await deal(page, 'Continue');
  await page.keyboard.type('an');
  await button(page, 'End run').click();
  await expect(button(page, 'Save score')).toBeVisible();
});

test('a score left unsaved is offered again, and a cleared board has no best', async ({ page }) => {
  await startWords(page, 'dog');
  await page.keyboard.type('dog');
  await button(page, 'End run').click();
  await button(page, 'Leave').click();
  await page.reload();
  await expect(page.getByText('You scored 60 in Easy')).toBeVisible();
  await saveScore(page, 'Ana');
  await link(page, 'See the leaderboard').click();
  await expect(page.getByTestId('leader')).toContainText('Ana60');
  await button(page, 'Clear this board').click();
  await button(page, 'Yes, delete').click();
  await expect(page.getByTestId('leader')).toHaveCount(0);
  await page.goto('words');
  await expect(page.getByTestId('best')).toHaveText('0');
});

test('a detention result waits for its name, and is exported as a time', async ({ page }) => {
  await startLevel(page, 'detention');
  await page.clock.runFor(60_000);
  await page.clock.resume();
  await button(page, 'Menu').click();
  await page.getByText('Leaderboard', { exact: true }).click();
  await link(page, 'All boards').click();
  await expect(page.getByRole('heading', { name: /· Detention/ })).toBeVisible();
  await saveScore(page, 'Ana');
  expect(String((await downloaded(page, 'Export as CSV')).buffer)).toContain('Ana,00:00:15,');
});

test('a paused lesson waits while another level is played', async ({ page }) => {
  await startLevel(page, 1);
  await page.clock.runFor(3000);
  await button(page, 'Pause').click();
  await page.goto('wake-up/2');
  await button(page, 'Start').click();
  await page.clock.runFor(36_000);
  await expectOutcome(page, 'lost');
  await page.clock.resume();
  await page.goto('wake-up');
  await link(page, 'Continue').click();
  await expect(page.getByTestId('timer')).toHaveText('0:27');
  await expect(button(page, 'Resume')).toBeVisible();
});

test('Play opens the first level not passed, and the relaxed pace shows one time', async ({
  page,
}) => {
  await seedSave(page, 'wake-up', { bests: [{ levelId: '1', stars: 1, result: 700 }] });
  await seedSave(page, 'settings', { halfSpeed: true });
  await page.goto('wake-up');
  await link(page, 'Play').click();
  await expect(page).toHaveURL(/wake-up\/2$/);
  await expect(page.getByTestId('timer')).toHaveText('1:00');
  await expect(page.getByText('4 students · 60 seconds')).toBeVisible();
});

test('a Space on its way as a round ends does not skip the result', async ({ page }) => {
  await page.clock.install();
  await startWords(page, 'dog');
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
  await page.keyboard.type('dog ');
  await expectOutcome(page, 'won');
  await page.clock.runFor(1000);
  expect(await pattern(page)).toBe('DOG');
  await page.keyboard.press('Space');
  await page.clock.resume();
  await keysReady(page);
});

test('a run given up in the middle of a word says so to eye and ear alike', async ({ page }) => {
  await startWords(page, 'dog');
  await button(page, 'Pause').click();
  await button(page, 'Leave').click();
  await button(page, 'End run').click();
  await expect(page.getByTestId('result')).toContainText('Game over');
  await expect(page.getByText('You lost.')).toBeAttached();
});

test('teams need different names, and Finish asks first', async ({ page }) => {
  await page.goto('teams');
  await field(page, 'Team 1').fill('rockets');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toHaveText('Another team has this name.');
  await field(page, 'Team 1').fill('Owls');
  await deal(page, 'Start');
  await button(page, 'Finish').click();
  await button(page, 'Cancel').click();
  await keysReady(page);
});

test('a reload after midnight keeps the daily word that was begun', async ({ page }) => {
  await serveWords(page, 'dog', 'dig');
  await page.clock.setFixedTime(new Date(2030, 0, 1, 23, 59));
  await page.goto('daily');
  await keysReady(page);
  await page.keyboard.type('d');
  await page.clock.setFixedTime(new Date(2030, 0, 2, 0, 1));
  await page.reload();
  await expect.poll(() => pattern(page)).toBe('D__');
  await expect(page.getByRole('heading', { name: 'Yesterday’s word' })).toBeVisible();
  await button(page, 'Today').click();
  await expect.poll(() => pattern(page)).toBe('___');
});

test('a restore keeps the device’s theme and game, and says so', async ({ page }) => {
  await startWords(page, 'dog');
  await page.goto('data');
  await bring(page, file('backup.json', readFileSync(fixturePath('backup'))));
  await expect(page.getByRole('switch', { name: 'Use its settings too' })).not.toBeChecked();
  await button(page, 'Restore').click();
  await expect(
    page.getByText(/except for its unfinished game of Words.*kept its own settings/),
  ).toBeVisible();
  expect(await readSave(page, 'settings')).toMatchObject({
    theme: 'night',
    category: 'dictionary',
  });
});

test('the words follow the language until they have one of their own, and motion can be chosen', async ({
  page,
}) => {
  await page.goto('words');
  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog');
  await menu.getByText('Full', { exact: true }).click();
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'full');
  await menu.getByRole('group', { name: 'Language', exact: true }).getByText('Español').click();
  const ofWords = menu.getByRole('group', { name: /de las palabras/ });
  await expect(ofWords.getByRole('radio', { name: 'Español' })).toBeChecked();
  await ofWords.getByText('English').click();
  await expect(menu).toContainText('Las palabras están en English');
});

test('a challenge has a language of its own', async ({ page }) => {
  await page.goto('challenge');
  await field(page, 'Word').fill('niño');
  await field(page, 'Language of the words').selectOption('Spanish');
  await button(page, 'Create link').click();
  await page.goto(await field(page, 'Challenge link').inputValue());
  await expect(button(page, 'Ñ')).toBeVisible();
});

test('the run and the teams each keep their own words, and home leads back to both', async ({
  page,
}) => {
  await page.route('**/word-lists/**', (route) => {
    const category = /(\w+)-\w+\.json/.exec(route.request().url())[1];
    const word = { dictionary: 'dog', animals: 'otter', food: 'banana' }[category];
    return route.fulfill({ json: [{ word, hints: ['Something to guess at.'] }] });
  });
  await page.goto('teams');
  await page.getByText('Animals', { exact: true }).click();
  await deal(page, 'Start');
  await page.keyboard.type('oter');
  await link(page, 'Back').click();
  await link(page, 'Home').click();
  await expect(link(page, 'Continue')).toHaveAttribute('href', '/teams');

  await link(page, 'Words').click();
  await expect(page.getByRole('radio', { name: 'Dictionary' })).toBeChecked();
  await page.getByText('Food', { exact: true }).click();
  await deal(page);
  await link(page, 'Home').click();
  await expect(link(page, 'Continue')).toHaveAttribute('href', '/words');
  await link(page, 'Back to Teams').click();
  await deal(page, 'Next word');
  await expect(page.getByTestId('slot')).toHaveCount('otter'.length);
});

test('Retry in a paused ranked lesson asks what to play, and a long break is announced', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('wake-up/1');
  await button(page, 'Ranked game').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Level 1 · Ranked game');
  await button(page, 'Pause').click();
  await button(page, 'Retry').click();
  await button(page, 'Ranked game').click();
  await button(page, 'Pause').click();
  await page.clock.fastForward(16 * 60_000);
  await button(page, 'Resume').click();
  await expect(page.getByRole('alert')).toContainText('no longer ranked');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Level 1');
});

test('a pack is saved after the database’s connection was dropped in silence', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.database = this;
      return transaction.apply(this, args);
    };
  });
  await makePack(page, 'Week 3', 'otter');
  await link(page, 'Edit').click();
  await field(page, 'Words').fill('otter\nbadger');
  await page.evaluate(() => window.database.close());
  await button(page, 'Save pack').click();
  await expect(page).toHaveURL(/learn/);
  expect((await readStore(page, 'packs'))[0].state.entries).toHaveLength(2);
});
