import { button, field, link, pressEnter, pressTwice } from './support/actions';
import {
  bring,
  downloaded,
  file,
  makeClass,
  makeJpeg,
  manageClass,
  people,
  person,
  saveClass,
  withExif,
} from './support/classes';
import { devices } from './support/devices';
import { eavesdrop } from './support/eavesdrop';
import { test as served } from './support/served';
import { restore } from './support/storage';
import { expect } from './support/test';

const test = served.extend(devices);
const arrival = (page) => page.getByTestId('waiting-profile');

async function send(phone, name) {
  await field(phone, 'Your name').fill(name);
  await pressTwice(button(phone, 'Send'));
  await expect(phone.getByTestId('handed-in')).toBeVisible();
}

test.describe('with a staff passcode', () => {
  test.use({ staffPasscode: 'chalk dust' });

  test('profiles come from phones, unread by the server, and change nothing until approved', async ({
    page,
    server,
    device,
  }) => {
    const { watch, stop } = eavesdrop(server);
    watch(page);
    await page.goto('classmates/new');
    await bring(page, file('7b.csv', 'Name\nZoltana Quibble\nDidi Absent'));
    await expect(people(page)).toHaveCount(2);
    const route = await saveClass(page);
    await manageClass(page);
    await link(page, 'Profiles from phones').click();
    await button(page, 'Show the code').click();
    await field(page, 'Staff passcode').fill('chalk dust');
    const fetching = page.waitForRequest('**/messages?after=0');
    await button(page, 'Continue').click();
    const address = await field(page, 'Profile link').inputValue();
    expect(address).toMatch(/\/p\/[A-Z]{8}#[0-9a-f]{20}$/);
    const asOwner = await fetching;
    const onServer = async () =>
      (await (await page.request.get(asOwner.url(), { headers: asOwner.headers() })).json())
        .messages.length;

    // With no camera the file picker opens. The reply to her first sending is lost.
    const phone = watch(await device(address));
    await expect(phone.getByText('Only the teacher who gave you this code')).toBeVisible();
    await phone.evaluate(() => delete Navigator.prototype.mediaDevices);
    const [picker] = await Promise.all([
      phone.waitForEvent('filechooser'),
      button(phone, 'Take a photo').click(),
    ]);
    await picker.setFiles(file('me.jpg', withExif(await makeJpeg(phone))));
    await expect(button(phone, 'Remove photo')).toBeVisible();
    await field(phone, 'Your name').fill('zoltana quible');
    await field(phone, 'Preferred name').fill('Zollybird');
    await field(phone, 'Pronouns').fill('xe/xem');
    await field(phone, 'How to say it').fill('zol-TAH-na');
    await phone.route('**/messages', (lost) => lost.fetch().then(() => lost.abort()), { times: 1 });
    await button(phone, 'Send').click();
    await expect(phone.getByRole('alert')).toContainText('did not answer');
    await button(phone, 'Send').click();
    await button(phone, 'Send another').click();
    await send(phone, '<b>Prankster</b>');

    await phone.goto('join');
    await field(phone, 'Code').fill(address.match(/[A-Z]{8}/)[0]);
    await button(phone, 'Join').click();
    await send(phone, 'Bartholo Mew');
    await expect(page.getByText('3 profiles are waiting')).toBeVisible({ timeout: 15_000 });
    await expect(page.locator('main')).not.toContainText(/zoltana|bartholo/i);

    await page.goto(route);
    await expect(people(page)).toHaveText([/Zoltana Quibble/, /Didi Absent/]);
    await expect(people(page).locator('img')).toHaveCount(0);
    expect(await onServer()).toBe(3);
    await link(page, 'Review 3 profiles').click();
    await expect(arrival(page).locator('img')).toBeVisible();
    await expect(field(page, 'On your list').locator(':checked')).toHaveText('Zoltana Quibble');
    await pressTwice(button(page, 'Approve'));
    await expect(arrival(page)).toHaveText('<b>Prankster</b>');
    await pressEnter(button(page, 'Discard'));
    await button(page, 'Yes, delete').click();
    await expect(arrival(page)).toHaveText('Bartholo Mew');
    await page.reload();
    await expect(field(page, 'On your list').locator(':checked')).toHaveText('Add as a new person');
    await button(page, 'Approve').click();
    await expect(page.getByText('Nothing left to review')).toBeVisible();
    await expect.poll(onServer).toBe(0);

    await link(page, 'Back').first().click();
    await button(page, 'Stop collecting').click();
    await button(page, 'Yes, stop').click();
    await expect(button(page, 'Show the code')).toBeVisible();
    await phone.reload();
    await expect(phone.getByRole('alert')).toContainText('Nothing has this code');
    await page.goto(route);
    await expect(people(page)).toHaveCount(3);
    await expect(person(page, 'Zollybird Quibble').locator('img')).toBeVisible();
    await expect(person(page, 'Zollybird Quibble')).toContainText('xe/xem');

    const { sent, unwrapped, stored } = stop();
    expect(unwrapped).toHaveLength(4);
    expect(stored).toContain('profiles');
    expect([sent, ...unwrapped, stored].join()).not.toMatch(
      /zoltana|quibble|quible|zollybird|xe\/xem|zol-tah|prankster|bartholo|didi absent|JFIF\0|\/9j\/4AAQ|SECRET-PLACE/i,
    );
  });
});

test('a backup carries on collecting, and finds what was left for a year', async ({
  page,
  server,
  device,
}) => {
  const route = await makeClass(page, ['Ada Testwell']);
  await manageClass(page);
  await link(page, 'Profiles from phones').click();
  await button(page, 'Show the code').click();
  const phone = await device(await field(page, 'Profile link').inputValue());
  await page.goto('data');
  const backup = await downloaded(page, 'Save a backup');

  await send(phone, 'Ada Testwell');
  server.time.aheadMs = 399 * 24 * 3_600_000;

  const other = await device('data');
  await restore(other, backup);
  await other.goto(route);
  await link(other, 'Review 1 profile').click();
  await expect(arrival(other)).toHaveText('Ada Testwell');

  await other.clock.setSystemTime(Date.now() + server.time.aheadMs);
  await other.goto(`${route}/collect`);
  await expect(other.getByText('The code has stopped working.')).toBeVisible();
});
