import { PDFDocument } from 'pdf-lib';
import { button } from './support/actions';
import { seedMarkBook } from './support/mark-book';
import { expect, test } from './support/test';

const pagesOf = async (page) =>
  (await PDFDocument.load(await page.pdf({ format: 'A4' }))).getPageCount();

test('a mark book is read, narrowed to a group and printed, and leads to a pupil’s page', async ({
  page,
}) => {
  await seedMarkBook(page);
  const rows = page.getByTestId('pupil');
  const cells = (row) => rows.nth(row).getByRole('gridcell');
  await expect(cells(1)).toHaveText(['…', '3/10', '7/10*', '7/10', '7/10', '7/10', '7/10']);
  await expect(cells(4)).toHaveText(['–', '–', '×', '×', '×', '×', '×']);
  await expect(page.getByRole('columnheader').nth(3)).toContainText('1 name to match');
  await expect(page.getByRole('region', { name: 'May have slipped lately' })).toContainText(
    'Ada Testwell: 45% in the last two homeworks, down from 93%',
  );

  await page.getByRole('link', { name: 'Ada Testwell' }).focus();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(
    page.getByRole('link', { name: '3 of 10 right first time, Friday quiz' }),
  ).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Friday quiz' })).toBeVisible();
  await page.goBack();

  await page.getByLabel('Group').selectOption('Red');
  await expect(rows).toHaveCount(3);
  await expect(rows.first()).toHaveAttribute('data-right', '37');
  await expect(rows.first()).toHaveAttribute('data-asked', '50');
  await page.getByRole('link', { name: 'Print' }).click();
  await expect(page.getByRole('table').getByRole('row')).toHaveCount(4);
  await page.goBack();

  await page.getByRole('link', { name: 'Ada Testwell' }).click();
  await expect(page.getByRole('img', { name: 'Scores of Ada Testwell' })).toBeVisible();
  await expect(page.getByRole('main').getByRole('listitem').first()).toHaveText('ferret: oops');
  await expect(button(page, 'Print')).toBeVisible();
  expect(await pagesOf(page)).toBe(1);
});
