import { translator } from '../support/messages';
import { wordsSetup } from '../support/rooms';
import { button, field, keysReady, pattern } from './support/actions';
import { setHomework, spellAll, startAs } from './support/homework';
import { bot } from './support/rooms';
import { test } from './support/served';
import { expect } from './support/test';

const t = translator('ar');

const leftOf = async (element) => (await element.boundingBox()).x;

test('a newcomer does an English teacher’s homework and joins her room, in Arabic', async ({
  page,
  browser,
}) => {
  const address = await setHomework(page);
  const phone = await browser.newPage({ locale: 'ar-EG' });
  await phone.goto(address);
  await expect(phone.locator('html')).toHaveAttribute('dir', 'rtl');
  await startAs(phone, 'ليلى', t);
  await spellAll(phone, {}, t);
  await expect(phone.getByTestId('handed-in')).toBeVisible();
  await expect(phone.locator('main')).not.toContainText(/[٠-٩]/);
  await page.reload();
  await expect(page.getByTestId('pupil')).toContainText('ليلى');
  await expect(page.getByTestId('pupil')).toHaveAttribute('data-right', '2');

  const host = await bot(page, 'create', { setup: wordsSetup(['zebra']) });
  await phone.goto('join');
  await field(phone, t('Code')).fill(host.code.toLowerCase());
  await phone.keyboard.press('Enter');
  await expect(phone.getByRole('heading', { name: t('Room {code}', host) })).toBeVisible();
  await button(phone, t('Join')).click();
  await expect.poll(() => host.view.players[0]?.name).toMatch(/^\p{sc=Arab}+ \p{sc=Arab}+$/u);
  await host.ask('host', { type: 'start' });
  await keysReady(phone);
  await button(phone, 'Z').click();
  await expect.poll(() => pattern(phone)).toBe('Z____');

  // The page is mirrored. An English word and its keys are not.
  const slots = phone.getByTestId('slot');
  expect(await leftOf(button(phone, t('Menu')))).toBeLessThan(60);
  expect(await leftOf(slots.first())).toBeLessThan(await leftOf(slots.last()));
  expect(await leftOf(button(phone, 'A'))).toBeLessThan(await leftOf(button(phone, 'B')));
  await phone.close();
});
