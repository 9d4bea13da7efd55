import fc from 'fast-check';
import { SAVE_KEYS } from '@/features/data/saves';
import { damaged, fixture } from '../support/fixtures';
import {
  button,
  deal,
  expectOutcome,
  field,
  keysReady,
  link,
  pattern,
  readSave,
  saveScore,
  seedSave,
  serveWords,
  startWords,
} from './support/actions';
import { downloaded, fillDisk, makeClass, people, readStore } from './support/classes';
import { setHomework, spellAll, startAs } from './support/homework';
import { meetWords } from './support/learning';
import {
  allSaves,
  blockStorage,
  fillLocalStorage,
  restoreSample,
  SAMPLE_CLASS,
  SAMPLE_HOMEWORK,
  SAMPLE_REPORT,
  watchWrites,
  writeRecord,
  writeSaves,
} from './support/storage';
import { expect, test } from './support/test';

const notice = (page, text) => page.getByRole('alert').filter({ hasText: text });
const score = (id, name, points) => ({ id, board: 'words/easy', name, points, tiebreak: 0, at: 0 });

async function finishRun(page) {
  await page.keyboard.type('cat');
  await button(page, 'End run').click();
}

for (const [kind, text] of [
  ['broken JSON', '{"version":1,"sta'],
  ['wrong types', '{"version":1,"state":{"best":"many","run":7}}'],
]) {
  test(`${kind} in one key is set aside, told once, and costs no other key`, async ({ page }) => {
    await restoreSample(page);
    await writeSaves(page, { words: text });
    const before = await allSaves(page);
    await startWords(page, 'cat');
    await expect(notice(page, 'was damaged')).toBeVisible();
    await page.keyboard.type('cat');
    await expectOutcome(page, 'won');
    const after = await allSaves(page);
    for (const key of ['scores', 'settings', 'wake-up', 'daily']) {
      expect(after[`neon-recess:${key}`]).toBe(before[`neon-recess:${key}`]);
    }
    await page.goto('data');
    const { buffer } = await downloaded(page, 'Save as a file');
    expect(JSON.parse(buffer)).toEqual([[expect.stringContaining('aside:words'), text]]);
    await expect(page.getByRole('alert')).toBeHidden();
  });
}

/** Most screens make no database until there is something to keep in it. */
async function makeDatabase(page) {
  await page.goto('data');
  await expect(page.getByText('0 classes')).toBeVisible();
}

test('one bad row or record costs only itself', async ({ page }) => {
  await restoreSample(page);
  const entries = [score('a', '<b>x</b>', 90), { name: 7 }, score('b', 'Bo', 1000)];
  await writeSaves(page, { scores: JSON.stringify({ version: 1, state: { entries } }) });
  const sealed = fixture('classes');
  sealed.state.people.unshift('nobody');
  await writeRecord(page, 'classes', sealed.state.id, sealed);
  await writeRecord(page, 'classes', 'junk', 42);
  await writeRecord(page, 'photos', fixture('photos').state.id, { version: 1, state: {} });
  await page.goto(SAMPLE_CLASS);
  await expect(notice(page, 'was damaged')).toBeVisible();
  await expect(people(page)).toHaveCount(2);
  await expect(people(page).locator('img')).toHaveCount(1);
  await expect.poll(() => readStore(page, 'aside')).toHaveLength(3);
  await page.goto('leaderboard');
  await expect(page.getByTestId('leader')).toContainText(['Bo', '<b>x</b>']);
  await restoreSample(page);
  await page.goto(SAMPLE_CLASS);
  await expect(people(page).locator('img')).toHaveCount(2);
});

test('with storage blocked, the games play and nothing is shown as saved', async ({ page }) => {
  await blockStorage(page);
  await startWords(page, 'cat');
  await expect(notice(page, 'Not saving')).toBeVisible();
  await finishRun(page);
  await field(page, 'Your name').fill('Ada');
  await button(page, 'Save score').click();
  await expect(notice(page, 'Not saved')).toBeVisible();
  await page.goto('classmates/demo/hangman');
  await keysReady(page);
  await page.goto('packs/new');
  await field(page, 'Words').fill('otter');
  await button(page, 'Save pack').click();
  await expect(notice(page, 'Not saved')).toBeVisible();

  await page.goto('homework/new?pack=starter-space');
  await button(page, 'Create homework').click();
  await expect(notice(page, 'Not saved')).toBeVisible();
  await page.goto(SAMPLE_HOMEWORK);
  await startAs(page, 'Ada');
  await meetWords(page);
  await expect(field(page, 'Your answer')).toBeVisible();
  await page.goto('classmates/today');
  await button(page, 'Start').click();
  await expect(page.getByText('New face')).toBeVisible();
  await page.goto('classmates/demo/ask');
  await button(page, 'Pick someone').click();
  await expect(people(page)).toBeVisible();
});

test('with storage full, a word can be won and older data is intact', async ({ page }) => {
  await seedSave(page, 'scores', { entries: [score('a', 'Bo', 90)] });
  await page.goto('credits');
  await fillLocalStorage(page);
  await startWords(page, 'cat');
  await expect(notice(page, 'Not saving')).toBeVisible();
  await finishRun(page);
  await field(page, 'Your name').fill('Ada');
  await button(page, 'Save score').click();
  await expect(notice(page, 'Not saved')).toBeVisible();
  await page.goto('leaderboard');
  await expect(page.getByTestId('leader')).toHaveText([/Bo/]);
});

test('with the disk full, a pasted result is not shown as added, and can be added later', async ({
  page,
}) => {
  await page.goto(await setHomework(page));
  await startAs(page, 'Ada');
  await spellAll(page);
  await button(page, 'Hand it in as Ada').click();
  const result = await field(page, 'Result link').inputValue();
  await page.goto('teacher');
  await page.getByRole('link', { name: 'Sea' }).first().click();
  await fillDisk(page, 'reports');
  await field(page, 'Add results').fill(result);
  await expect(notice(page, 'out of space')).toBeVisible();
  await expect(field(page, 'Add results')).toHaveValue(result);
  await page.reload();
  await field(page, 'Add results').fill(result);
  await expect(page.getByText('1 result added.')).toBeVisible();
});

test('what an older save or record lacks is filled in, with no alarm', async ({ page }) => {
  await seedSave(page, 'settings', { level: 'hard' });
  await makeDatabase(page);
  const state = { id: 'p', name: 'Old', entries: [{ word: 'cat' }] };
  await writeRecord(page, 'packs', 'p', { version: 1, state });
  await page.goto('words');
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'Dictionary' })).toBeChecked();
  await page.getByText('Old', { exact: true }).click();
  await deal(page);
  expect(await pattern(page)).toBe('___');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('what a newer version saved is never overwritten', async ({ page }) => {
  const newer = { version: 99, state: { from: 'tomorrow' } };
  await seedSave(page, 'words', JSON.stringify(newer));
  await startWords(page, 'cat');
  await expect(notice(page, 'newer version')).toBeVisible();
  await finishRun(page);
  await makeDatabase(page);
  await writeRecord(page, 'practice', 'demo', newer);
  await page.goto('classmates/demo/face-guess');
  await button(page, 'No idea').click();
  await expect(notice(page, 'Not saving')).toBeVisible();
  expect(await readSave(page, 'words')).toEqual(newer.state);
  expect(await readStore(page, 'practice')).toEqual([newer]);
});

test('two tabs keep both scores, share settings and classes, and never share a round', async ({
  page,
  context,
}) => {
  await startWords(page, 'cat');
  await page.keyboard.type('c');
  const other = await context.newPage();
  await other.goto('words');
  await other.keyboard.type('z');
  await deal(other, 'Continue here');
  await expect(button(page, 'Continue here')).toBeVisible();
  await page.keyboard.type('q');
  await expect(other.getByTestId('misses-left')).toHaveText('10');
  // What a tab writes while another plays may be from an old copy, and undo the other's save.
  const written = await watchWrites(page);
  await finishRun(other);
  await saveScore(other, 'Ada');
  await expect.poll(async () => (await readSave(page, 'scores'))?.lastName).toBe('Ada');
  expect(await written()).toEqual([]);
  await button(page, 'Continue here').click();
  await expect(page.getByText('Saved!')).toBeVisible();
  await deal(page, 'Play again');
  await finishRun(page);
  await saveScore(page, 'Bo');
  await other.goto('leaderboard');
  await expect(other.getByTestId('leader')).toContainText(['Ada', 'Bo']);

  await other.goto('classmates');
  const route = await makeClass(page, ['Ada Testwell']);
  await link(other, '7B').click();
  for (const [tab, name] of [
    [page, 'Bo'],
    [other, 'Cy'],
  ]) {
    await button(tab, 'Add a person').click();
    await field(tab, 'Given name').fill(name);
  }
  for (const tab of [page, other]) await button(tab, 'Save').click();
  for (const tab of [page, other]) await expect(people(tab)).toHaveCount(3);
  await expect(other).toHaveURL(new RegExp(route));
  await button(other, 'Menu').click();
  await other.getByText('High contrast').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast');
});

test('whatever is stored, every screen loads', async ({ page }) => {
  await serveWords(page, 'cat');
  await restoreSample(page);
  const keys = [...SAVE_KEYS, 'seats', 'backup-log', 'key'];
  const stores = ['classes', 'practice', 'packs', 'homework', 'reports'];
  const damage = fc.record(
    Object.fromEntries([...keys, ...stores].map((key) => [key, damaged(fixture(key))])),
  );
  const routes = [
    ...[
      '',
      'words',
      'daily',
      'teams',
      'me',
      'statistics',
      'notebook',
      'packs',
      'leaderboard',
      'data',
    ],
    ...[
      'wake-up/2',
      ...['hangman', 'pick', 'practice', 'ask'].map((mode) => `${SAMPLE_CLASS}/${mode}`),
    ],
    ...[
      'classmates/today',
      `${SAMPLE_CLASS}/collect?review`,
      'teacher',
      SAMPLE_REPORT,
      SAMPLE_HOMEWORK,
    ],
  ];
  for (const sealed of fc.sample(damage, { seed: 7, numRuns: Number(process.env.RUNS ?? 2) })) {
    await page.goto('credits');
    await writeSaves(
      page,
      Object.fromEntries(keys.map((key) => [key, JSON.stringify(sealed[key])])),
    );
    for (const store of stores) {
      await writeRecord(page, store, fixture(store).state.id, sealed[store]);
    }
    for (const route of routes) {
      await page.goto(route);
      await expect(page.locator('header button:not([inert])').first(), route).toBeVisible();
    }
  }
});

test('rows are removed, boards cleared, and the whole exported as text', async ({ page }) => {
  const hard = { ...score('c', 'Cy', 5), board: 'words/hard' };
  await seedSave(page, 'scores', { entries: [score('a', '=1+1', 90), score('b', 'Bo', 10), hard] });
  await page.goto('leaderboard');
  await button(page, 'Remove Bo, 10').click();
  await button(page, 'Yes, delete').click();
  const { buffer } = await downloaded(page, 'Export as CSV');
  expect(String(buffer)).toMatch(/Date\r\nWords,Easy,1,"'=1\+1",90,,[\d-]+\r\nWords,Hard,1,Cy,5,/);
  for (const [name, left] of [
    ['Clear this board', [hard]],
    ['Clear all boards', []],
  ]) {
    await button(page, name).click();
    await button(page, 'Yes, delete').click();
    await expect.poll(async () => (await readSave(page, 'scores')).entries).toEqual(left);
  }
});
