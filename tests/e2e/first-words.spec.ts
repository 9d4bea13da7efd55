import { button, field } from './support/actions';
import { expect, test } from './support/test';

test('first words that are set in English reach a pupil with hints in her own language', async ({
  page,
  browser,
}) => {
  await page.goto('homework/new?pack=starter-first-words');
  await page.getByRole('checkbox', { name: 'Recall', exact: true }).check();
  await page.getByRole('checkbox', { name: 'Spell', exact: true }).uncheck();
  await button(page, 'Create homework').click();
  const address = await field(page, 'Homework link').inputValue();

  const pupil = await browser.newPage({ locale: 'ar' });
  await pupil.goto(address);
  await pupil.getByRole('textbox').fill('Amal');
  await pupil.keyboard.press('Enter');
  await expect(pupil.locator('main bdi[lang=ar]').first()).toHaveText(/^[\p{sc=Arab}، ]+$/u);
  await pupil.close();
});
