import { PDFDocument } from 'pdf-lib';
import { newClass, newPerson } from '@/engine/people/people';
import { button, field, seedSave } from './support/actions';
import { readStore } from './support/classes';
import { seedMarkBook } from './support/mark-book';
import { writeRecord } from './support/storage';
import { expect, test } from './support/test';

const choose = (page, name) => page.getByRole('radio', { name }).check();
const grids = (page) => page.getByRole('img', { name: 'A grid of letters' });
const qrCodes = (page) => page.getByRole('img', { name: 'Scan to play' });

async function printNewPack(page, words) {
  await page.goto('packs/new');
  await field(page, 'Words').fill(words.join('\n'));
  await button(page, 'Save pack').click();
  await expect(page).not.toHaveURL(/new$/);
  const [{ state }] = await readStore(page, 'packs');
  await page.goto(`learn/${state.id}/print`);
}

async function expectPages(page, count) {
  await expect(button(page, 'Print')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  for (const format of ['A4', 'Letter']) {
    const pdf = await PDFDocument.load(await page.pdf({ format }));
    expect(pdf.getPageCount(), format).toBe(count);
  }
}

test('twenty spellings are printed in three ways, and a reload keeps the puzzle', async ({
  page,
  request,
}) => {
  const list = await (await request.get('word-lists/en/science-medium.json')).json();
  const words = list.slice(0, 19).map(({ word, hints }) => `${word} - ${hints[0]}`);
  await printNewPack(page, [...words, 'antidisestablishmentarianism - A very long word.']);
  await expect(qrCodes(page)).toHaveCount(1);
  await expectPages(page, 2);

  await choose(page, 'Word search');
  await expect(page.getByRole('status').getByText('antidisestablishmentarianism')).toBeVisible();
  const first = await grids(page).first().textContent();
  await button(page, 'New puzzle').click();
  await expect(grids(page).first()).not.toHaveText(first);
  const second = await grids(page).first().textContent();
  await page.reload();
  await expect(grids(page)).toHaveText([second, second]);
  await expectPages(page, 2);

  await page.getByRole('switch', { name: 'Answer sheet' }).uncheck();
  await expectPages(page, 1);
  await choose(page, 'Cards');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(40);
});

test('only the sheets print, in black, whatever the theme', async ({ page }) => {
  await seedSave(page, 'settings', { theme: 'contrast' });
  await page.goto('learn/starter-space/print');
  await expect(button(page, 'Print')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('h1, a, button, input').filter({ visible: true })).toHaveCount(0);
  await expect(page.getByRole('rowheader').first()).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.locator('html')).not.toHaveCSS('color-scheme', 'dark');
});

test('a long pack is printed 200 words at a time, without a QR code', async ({ page, request }) => {
  const list = await (await request.get('word-lists/en/dictionary-hard.json')).json();
  await printNewPack(
    page,
    list.slice(0, 221).map(({ word, hints }) => `${word} - ${hints[0]}`),
  );
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(qrCodes(page)).toHaveCount(0);
  await page.getByRole('switch', { name: 'Answer sheet' }).uncheck();
  await expect(page.getByRole('rowheader')).toHaveCount(200);
  await field(page, 'Words to print').selectOption('201–221');
  await expect(page.getByRole('rowheader')).toHaveCount(21);
  await expectPages(page, 2);
});

test('an Arabic sheet runs from the right', async ({ page }) => {
  await printNewPack(page, ['قطة - cat', 'مدرسة - school']);
  await expect(page.getByRole('table').first()).toHaveCSS('direction', 'rtl');
  await choose(page, 'Word search');
  await expect(grids(page).first()).toHaveText(/^\p{sc=Arab}{100}$/u);
});

test('Chinese words say why they make no word search', async ({ page }) => {
  await printNewPack(page, ['猫 - cat', '学校 - school']);
  await choose(page, 'Word search');
  await expect(page.getByText('cannot make a word search')).toBeVisible();
  await expect(button(page, 'Print')).toBeHidden();
});

test('answer cards fill their sheets, and keep their numbers when the class changes', async ({
  page,
}) => {
  const [ada, bo, cy, al] = ['Ada', 'Bo', 'Cy', 'Al'].map((given) => newPerson(given, { given }));
  await seedMarkBook(page, [ada, bo, cy]);
  await page.goto('classmates/c');
  await page.getByRole('link', { name: 'Answer cards' }).click();
  await expectPages(page, 3);
  await choose(page, '2');
  await expectPages(page, 2);
  await page.getByLabel('What to print').selectOption('2 · Bo');
  await expect(page.getByTestId('answer-card')).toHaveAccessibleName('Card 2');

  await writeRecord(page, 'classes', 'c', { version: 2, state: newClass('c', '3B', [al, cy]) });
  await page.goto('cards');
  await page.getByRole('combobox', { name: 'Class' }).selectOption('3B');
  await expect(page.getByTestId('answer-card')).toHaveCount(30);
  await page.getByLabel('What to print').selectOption('Only the list');
  await expect(page.locator('li[value="3"], li[value="4"]')).toHaveText(['Cy', 'Al']);
  await expectPages(page, 1);
});
