import { button, field, link, pressTwice } from './support/actions';
import {
  bring,
  expectPhotosAfterAMonth,
  file,
  makeClass,
  makeJpeg,
  manageClass,
  people,
  person,
  readStore,
  saveClass,
} from './support/classes';
import { skipKeyStep } from './support/key';
import { test } from './support/served';
import { writeRecord } from './support/storage';
import { expect } from './support/test';

const SIZES = { 'Ana Ruiz': 100, 'Bo Li': 110, 'Cy Wu': 120 };
const photos = (page) =>
  Promise.all(
    Object.entries(SIZES).map(async ([name, width]) =>
      file(`${name}.jpg`, await makeJpeg(page, width)),
    ),
  );
const photoOf = (page, name) => person(page, name).locator('img');

async function importClass(page, ...more) {
  await page.goto('classmates/new');
  await bring(page, ...(await photos(page)), ...more);
  await expect(people(page)).toHaveCount(3);
}

async function changePhoto(page, width) {
  await bring(page, file('other.jpg', await makeJpeg(page, width, width)));
  await expect(page.getByRole('slider', { name: 'Zoom' })).toBeVisible();
  await button(page, 'Save').click();
  await expect(button(page, 'Save')).toBeHidden();
}

test('two presses save one class, and a class survives the deletion of its twin', async ({
  page,
}) => {
  await importClass(page);
  await pressTwice(button(page, 'Save class'));
  await expect(page.getByText('Manage the class')).toBeVisible();
  await skipKeyStep(page);
  const [record, ...others] = await readStore(page, 'classes');
  expect(others).toEqual([]);

  await writeRecord(page, 'classes', 'twin', { ...record, state: { ...record.state, id: 'twin' } });
  for (const [id, left] of [
    ['twin', 3],
    [record.state.id, 0],
  ]) {
    await page.goto(`classmates/${id}`);
    await expect(photoOf(page, 'Ana')).toHaveJSProperty('naturalWidth', 100);
    await manageClass(page);
    await button(page, 'Delete class').click();
    await button(page, 'Yes, delete').click();
    await expect(link(page, 'New class')).toBeVisible();
    await expectPhotosAfterAMonth(page, left);
  }
});

test('the same files again leave the teacher’s edits alone', async ({ page }) => {
  const list = file('7B.csv', 'Name\nAna Ruiz\nBo Li\nCy Wu');
  await importClass(page, list);
  await button(page, 'Edit Ana Ruiz').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Anita Vega');
  await button(page, 'Save').click();
  await saveClass(page);
  await button(page, 'Edit Bo Li').click();
  await changePhoto(page, 90);
  await button(page, 'Edit Cy Wu').click();
  await button(page, 'Remove').click();
  await button(page, 'Yes, delete').click();

  await link(page, 'Add from files').click();
  await expect(button(page, 'Save class')).toBeVisible();
  await bring(page, list, ...(await photos(page)));
  await expect(page.getByText('you took them out of this class before')).toBeVisible();
  await expect(people(page)).toHaveText(['Anita VegaUnchanged', 'Bo LiUnchanged']);
  await saveClass(page);
  await expect(photoOf(page, 'Bo Li')).toHaveJSProperty('naturalWidth', 90);
});

test('the preview says who changes from what to what, and a change can be refused', async ({
  page,
}) => {
  await importClass(page, file('old.csv', 'Name,ID\nAna Ruiz,1001\nBo Li,1002\nCy Wu,1003'));
  await page.goto(`${await saveClass(page)}/add`);
  await bring(
    page,
    file('new.csv', 'Name,ID\nAna Vega,1001\nBo Li,1002\nDi Paz,1003'),
    file('1002.jpg', await makeJpeg(page, 130)),
  );
  await expect(people(page)).toHaveText([
    'Di PazNew',
    'Ana VegaChanged',
    'Bo LiChanged',
    'Cy WuNot in the list',
  ]);
  await expect(page.getByText(/Name: Ana Ruiz\s+Ana Vega/)).toBeVisible();
  await button(page, 'Refuse: Ana Ruiz').click();
  await button(page, 'Remove: Cy Wu').click();
  await saveClass(page);
  await expect(people(page)).toHaveText([/Ana Ruiz/, /Bo Li/, /Di Paz/]);
  await expect(photoOf(page, 'Bo Li')).toHaveJSProperty('naturalWidth', 130);
});

test('a photo that a pupil overwrote is shown to the teacher, and put back', async ({ page }) => {
  await importClass(page);
  await saveClass(page);
  await manageClass(page);
  await link(page, 'Complete your profile').click();
  await field(page, 'PIN').fill('2468');
  await button(page, 'Start').click();
  for (const [name, width] of [
    ['Ana Ruiz', 80],
    ['Bo Li', 70],
    ['Ana Ruiz', 60],
  ]) {
    await button(page, name).click();
    await changePhoto(page, width);
  }
  await button(page, 'Teacher: finish').click();
  await field(page, 'PIN').fill('2468');
  await button(page, 'Unlock').click();
  await link(page, 'Review 2 profiles').click();
  const photo = page.getByTestId('waiting-profile').locator('img');
  await expect(photo).toHaveJSProperty('naturalWidth', 60);
  await button(page, 'Discard').click();
  await button(page, 'Yes, delete').click();
  await expect(photo).toHaveJSProperty('naturalWidth', 80);
  await button(page, 'Approve all from this device').click();
  await link(page, 'Back to the class').click();
  await expect(photoOf(page, 'Ana')).toHaveJSProperty('naturalWidth', 80);
  await expect(photoOf(page, 'Bo Li')).toHaveJSProperty('naturalWidth', 70);
  expect(await readStore(page, 'photos')).toHaveLength(3);
});

test('neither an empty class nor a person removed in another tab is saved', async ({
  page,
  context,
}) => {
  await page.goto('classmates/new');
  await button(page, 'Save class').click();
  await expect(page.getByRole('alert')).toContainText('at least one person');

  const route = await makeClass(page, ['Ana Ruiz', 'Bo Li']);
  await button(page, 'Edit Bo Li').click();
  const other = await context.newPage();
  await other.goto(route);
  await button(other, 'Edit Bo Li').click();
  await button(other, 'Remove').click();
  await button(other, 'Yes, delete').click();
  await expect(people(other)).toHaveCount(1);
  await field(page, 'Nickname').fill('Bobo');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('deleted in another tab');
});

test('everyone whom the new list lacks is removed at one press, and a namesake joins', async ({
  page,
}) => {
  await page.goto('classmates/new');
  const staying = 'Name,ID\nAna Ruiz,1001\nBo Li,1002\n';
  await bring(page, file('old.csv', `${staying}Cy Wu,1003\nDi Paz,1004`));
  await expect(people(page)).toHaveCount(4);
  await saveClass(page);
  await link(page, 'Add from files').click();
  await expect(button(page, 'Save class')).toBeVisible();
  await bring(page, file('new.csv', `${staying}Bo Li,1005`));
  await button(page, 'Remove all').click();
  await expect(people(page)).toHaveText(['Bo LiNew', 'Ana RuizUnchanged', 'Bo LiUnchanged']);
  await saveClass(page);
  await expect(people(page)).toHaveText(['Ana Ruiz', 'Bo Li', 'Bo Li']);
});
