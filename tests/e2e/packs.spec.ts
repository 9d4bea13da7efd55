import { createHash } from 'node:crypto';
import { button, deal, expectOutcome, field, link } from './support/actions';
import { bring, downloaded, file, fillDisk, readStore } from './support/classes';
import { expect, test } from './support/test';

test('a spelling list is typed, mended, exported, sent to a phone and deleted', async ({
  page,
  browser,
}) => {
  await page.goto('packs');
  await link(page, 'New pack').click();
  await field(page, 'Pack name').fill('Week 3');
  await field(page, 'Words').fill('1. otter - It floats.\n2. 42\n3. Otter\n4. ice cream');
  await expect(page.getByText(/Line 2.*no letter to guess/)).toBeVisible();
  await expect(page.getByText(/Line 3.*already in the list/)).toBeVisible();
  await button(page, 'Save pack').click();
  await link(page, 'Edit').click();
  await expect(field(page, 'Words')).toHaveValue('otter - It floats.\nice cream');
  await field(page, 'Words').fill('otter - It floats.');
  await button(page, 'Save pack').click();
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const { name, buffer } = await downloaded(page, 'Export as CSV');
  expect([name, String(buffer)]).toEqual(['Week 3.csv', '\uFEFFword,hint\r\notter,It floats.\r\n']);

  const address = await field(page, 'Pack link').inputValue();
  const phone = await browser.newPage();
  await phone.goto(address);
  await deal(phone);
  await phone.keyboard.type('oter');
  await expectOutcome(phone, 'won');
  await phone.goto(address);
  await button(phone, 'Play').first().click();
  await expect(phone).toHaveURL(/hangman$/);
  expect(await readStore(phone, 'packs')).toHaveLength(1);
  await phone.close();

  await button(page, 'Close').click();
  await button(page, 'Delete Week 3').click();
  await button(page, 'Yes, delete').click();
  await expect(link(page, 'Edit')).toBeHidden();
  expect(await readStore(page, 'packs')).toEqual([]);
});

test('a long list is a category, offers its file for sharing, and has limits', async ({ page }) => {
  const words = Array.from({ length: 10_001 }, (_, at) =>
    createHash('sha1')
      .update(String(at))
      .digest('hex')
      .replace(/\d/g, (digit) => 'ghijklmnop'[digit])
      .slice(0, 10),
  );
  await page.goto('packs/new');
  await bring(page, file('huge.txt', words.join('\n')));
  await expect(page.getByRole('alert')).toContainText('10,000 entries at most');
  await bring(page, file('Year 4.csv', words.slice(1).join('\r\n')));
  await expect(page.getByText('Preview · 10,000 words')).toBeVisible();
  await button(page, 'Save pack').click();
  await button(page, 'Share').click();
  await expect(page.getByText('too long for a link')).toBeVisible();
  await expect(button(page, 'Export as CSV')).toBeVisible();
  await page.goto('words');
  await page.getByText('Year 4').click();
  await deal(page);
  await expect(page.getByTestId('slot')).toHaveCount(10);
});

test('a pack that does not fit on the disk stays in the editor', async ({ page }) => {
  await page.goto('packs/new');
  await field(page, 'Words').fill('otter');
  await fillDisk(page, 'packs');
  await button(page, 'Save pack').click();
  await expect(page.getByRole('alert')).toContainText('out of space');
  await expect(field(page, 'Words')).toHaveValue('otter');
});
