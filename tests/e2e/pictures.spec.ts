import { makeUserFile } from '@/shared/files/user-file';
import { fixture } from '../support/fixtures';
import { button, field, link } from './support/actions';
import { bring, downloaded, file, people, readStore, saveClass } from './support/classes';
import { devices } from './support/devices';
import { startAs } from './support/homework';
import { skipKeyStep } from './support/key';
import { meetWords } from './support/learning';
import { test as served } from './support/served';
import { expect, test as onStaticSite } from './support/test';

const [test, testStatic] = [served.extend(devices), onStaticSite.extend(devices)];

async function openPackFile(page) {
  await page.goto('packs');
  const text = await makeUserFile(
    { key: 'pack-file', migrations: [] },
    fixture('pack-file').state,
  ).text();
  await bring(page, file('Cells.pack.json', text));
  await expect(page).toHaveURL(/learn/);
}

async function setHomework(page) {
  await link(page, 'Set as homework').click();
  await button(page, 'Create homework').click();
  await expect(field(page, 'Homework link')).toBeAttached();
  await skipKeyStep(page);
}

const expectPictureIn = (page, store) =>
  expect.poll(async () => (await readStore(page, store)).length).toBe(1);

test('a picture goes by the server, with a short link and with homework', async ({
  page,
  device,
}) => {
  await openPackFile(page);
  await button(page, 'Share').click();
  await expect(page.getByText('cannot carry pictures')).toBeVisible();
  await button(page, 'Make a short link').click();
  await expect(page.getByText('This link works until')).toBeVisible();
  const colleague = await device(await field(page, 'Pack link').inputValue());
  await expect(colleague).toHaveURL(/learn/);
  await expectPictureIn(colleague, 'photos');

  await setHomework(colleague);
  const pupil = await device(await field(colleague, 'Homework link').inputValue());
  await startAs(pupil, 'Ada');
  await expectPictureIn(pupil, 'given-pictures');
});

testStatic('with no server, a picture goes in a file of homework', async ({ page, device }) => {
  await openPackFile(page);
  await setHomework(page);
  await expect(page.getByText('cannot carry pictures')).toBeVisible();
  const homework = await downloaded(page, 'Save as a file');
  const pupil = await device(new URL('../h', page.url()).href);
  await bring(pupil, homework);
  await startAs(pupil, 'Ada');
  await pupil.reload();
  await meetWords(pupil);
  await expect(pupil.getByRole('textbox')).toBeVisible();
  await expectPictureIn(pupil, 'given-pictures');
  await page.goto(`${page.url()}/slips`);
  await expect(page.getByText('cannot carry pictures')).toBeVisible();
});

testStatic('a file of one pupil’s homework opens only with her slip', async ({ page, device }) => {
  await page.goto('classmates/new');
  await bring(page, file('3c.csv', 'Name\nAda Quibble\nSam Hillock'));
  await expect(people(page)).toHaveCount(2);
  await saveClass(page);
  await link(page, 'Slips').click();
  const slip = page.getByTestId('pupil-slip').filter({ hasText: 'Ada' }).locator('a');
  const ada = await device(await slip.getAttribute('href'));
  await expect(ada.getByRole('heading', { name: 'Hello, Ada!' })).toBeVisible();

  await openPackFile(page);
  await link(page, 'Set as homework').click();
  await page.getByText('Single pupils').click();
  await field(page, 'Ada Quibble').check();
  await button(page, 'Create homework').click();
  const homework = await downloaded(page, 'Save as a file');
  expect(String(homework.buffer)).not.toContain('Cells');

  await ada.goto('h');
  await bring(ada, homework);
  await button(ada, 'Start').click();
  await meetWords(ada);
  await expect(ada.getByRole('textbox')).toBeVisible();
  await expectPictureIn(ada, 'given-pictures');
});

testStatic(
  'one file gives two groups their own homework on one tablet',
  async ({ page, device }) => {
    await page.goto('classmates/new');
    await field(page, 'Class name').fill('3C');
    await bring(page, file('3c.csv', 'Name,Group\nAda Quibble,Red\nSam Hillock,Blue'));
    await expect(people(page)).toHaveCount(2);
    await saveClass(page);
    await openPackFile(page);
    const pack = page.url();
    for (const [group, other] of [
      ['Red', 'Blue'],
      ['Blue', 'Red'],
    ]) {
      await page.goto(pack);
      await link(page, 'Set as homework').click();
      await field(page, other).uncheck();
      await field(page, group).check();
      await button(page, 'Create homework').click();
      await expect(field(page, 'Homework link')).toBeAttached();
    }
    const tablet = await device('h');
    await bring(tablet, await downloaded(page, 'Save as a file'));
    for (const [name, group] of [
      ['Ada', '3C · Red'],
      ['Sam', '3C · Blue'],
    ]) {
      await tablet.getByRole('radio', { name: group }).check();
      await startAs(tablet, name);
      await meetWords(tablet);
      await expect(field(tablet, 'Your answer')).toBeVisible();
      await expect(tablet.getByText(`${group} ·`)).toBeAttached();
      await link(tablet, 'Back').click();
    }
  },
);
