import { button, field, link } from './support/actions';
import {
  bring,
  expectPhotosAfterAMonth,
  file,
  makeClass,
  makeJpeg,
  manageClass,
  people,
  person,
} from './support/classes';
import { expect, test } from './support/test';

test('people are added, cropped and removed, and the class renamed, printed and deleted', async ({
  page,
}) => {
  await makeClass(page, ['Ada Testwell']);
  await button(page, 'Add a person').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toHaveText('Type a name first.');
  await field(page, 'Given name').fill('<b>Bo</b>');
  await bring(page, file('bo.jpg', await makeJpeg(page, 800, 600)));
  await page.getByRole('slider', { name: 'Zoom' }).press('End');
  await button(page, 'Save').click();
  await expect(person(page, '<b>Bo</b>').locator('img')).toHaveJSProperty('naturalWidth', 150);

  await page.emulateMedia({ media: 'print' });
  await expect(link(page, 'Hangman')).toBeHidden();
  await expect(button(page, 'Add a person')).toBeHidden();
  await expect(person(page, 'Ada').locator('img')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Edit Ada Testwell').click();
  await button(page, 'Remove').click();
  await button(page, 'Yes, delete').click();
  await expect(people(page)).toHaveCount(1);

  await manageClass(page);
  await button(page, 'Rename').click();
  await field(page, 'Class name').fill('Owls');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Owls', level: 1 })).toBeVisible();
  await button(page, 'Delete class').click();
  await button(page, 'Cancel').click();
  await button(page, 'Delete class').click();
  await button(page, 'Yes, delete').click();
  await expect(link(page, 'Demo class')).toBeVisible();
  await expect(link(page, 'Owls')).toBeHidden();
  await expectPhotosAfterAMonth(page, 0);
});

test('while the device is passed round, students add to their profile and reach nothing else', async ({
  page,
}) => {
  await page.addInitScript(() => {
    let calls = 0;
    navigator.mediaDevices.getUserMedia = async () => {
      if (calls++ === 0) throw new DOMException('No', 'NotAllowedError');
      const canvas = document.createElement('canvas');
      setInterval(() => canvas.getContext('2d').fillRect(0, 0, 99, 99), 50);
      return (window.camera = canvas.captureStream());
    };
  });
  const route = await makeClass(page, ['Robert Sample', 'Ada Testwell']);
  await manageClass(page);
  await link(page, 'Complete your profile').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toHaveText('Choose a PIN of 4 to 8 digits.');
  await field(page, 'PIN').fill('2468');
  await button(page, 'Start').click();
  await page.goto(route);
  await button(page, 'Robert Sample').click();
  await expect(page.getByRole('button', { name: /Remove|Delete/ })).toHaveCount(0);

  const picker = page.waitForEvent('filechooser');
  await button(page, 'Take a photo').click();
  await picker;
  await expect(page.getByText('The camera could not be used')).toBeVisible();
  await button(page, 'Take a photo').click();
  await field(page, 'Preferred name').fill('Bob Sample');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('has not been taken yet');
  await expect(page.getByRole('alert')).toBeInViewport();
  await button(page, 'Snap!').click();
  await button(page, 'Save').click();
  await expect(person(page, 'Bob Sample').locator('img')).toHaveJSProperty('naturalWidth', 150);
  expect(await page.evaluate(() => window.camera.active)).toBe(false);

  await button(page, 'Teacher: finish').click();
  await field(page, 'PIN').fill('1111');
  await button(page, 'Unlock').click();
  await expect(page.getByText('That is not the PIN.')).toBeVisible();
  await field(page, 'PIN').fill('2468');
  await button(page, 'Unlock').click();
  await manageClass(page);
  await expect(button(page, 'Delete class')).toBeVisible();
});

test('a handover that was started without a PIN can still be ended', async ({ page }) => {
  const route = await makeClass(page, ['Ada Testwell']);
  await page.evaluate((classId) => {
    const state = { handover: { classId, pin: '', until: Date.now() + 600_000 } };
    localStorage.setItem('neon-recess:handover', JSON.stringify({ version: 1, state }));
  }, route.split('/')[1]);
  await page.reload();
  await button(page, 'Teacher: finish').click();
  await button(page, 'Unlock').click();
  await manageClass(page);
  await expect(button(page, 'Delete class')).toBeVisible();
});

test('no number of Escapes throws away an edit', async ({ page }) => {
  await makeClass(page, ['Ada Testwell']);
  const question = page.getByRole('dialog', { name: 'Discard your changes?' });
  await button(page, 'Edit Ada Testwell').click();
  await field(page, 'Nickname').fill('Addie');
  await page.keyboard.press('Escape');
  await button(page, 'Discard').click();
  await expect(button(page, 'Edit Ada Testwell')).toBeFocused();

  await button(page, 'Edit Ada Testwell').click();
  await button(page, 'Remove photo').click();
  for (let press = 0; press < 7; press++) await page.keyboard.press('Escape');
  await expect(question).toBeVisible();
  await button(page, 'Keep editing').click();
  await expect(button(page, 'Choose a photo')).toBeVisible();
  await button(page, 'Close').click();
  await button(page, 'Discard').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(person(page, 'Ada').locator('img')).toBeVisible();
});
