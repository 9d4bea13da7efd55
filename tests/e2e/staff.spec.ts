import { button, field } from './support/actions';
import { test } from './support/served';
import { expect } from './support/test';

test.use({ staffPasscode: 'chalk dust' });

const isSignedIn = async (page) => (await (await page.request.get('api/staff')).json()).signedIn;

test('the printed link signs in, and Sign out signs out, even offline', async ({
  page,
  server,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(server.staff.link);
  await expect(button(page, 'Sign out')).toBeVisible();
  await expect(page).toHaveURL(/teacher$/);
  expect(asked.join()).not.toContain(server.staff.link.split('=')[1]);
  await page.goto('rooms');
  await button(page, 'Host a room').click();
  await expect(page.getByTestId('room-code')).toBeVisible();

  await page.goto('teacher');
  await page.route('**/api/staff', (route) =>
    route.request().method() === 'DELETE' ? route.abort() : route.continue(),
  );
  await button(page, 'Sign out').click();
  await expect(page.getByText('You are signed out.')).toBeVisible();
  await page.goto('rooms');
  await button(page, 'Host a room').click();
  await field(page, 'Staff passcode').fill('chalk dust');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('room-code')).toBeVisible();
});

test('Erase everything signs out, and an old link says that it is', async ({ page, server }) => {
  await page.goto(server.staff.link);
  await expect.poll(() => isSignedIn(page)).toBe(true);
  await page.goto('data');
  await button(page, 'Erase everything').click();
  await page.getByRole('button', { name: /^Yes/ }).click();
  await expect(page.getByText('Everything was erased.')).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);

  server.time.aheadMs = 13 * 3_600_000;
  await page.goto(server.staff.link);
  await expect(page.getByText('That link no longer signs in.')).toBeVisible();
});
