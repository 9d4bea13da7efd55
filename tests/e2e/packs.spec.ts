import { createHash } from 'node:crypto';
import { heading, item, wordDocument } from '../features/packs/editor/document';
import { button, deal, expectOutcome, field, keysReady, link, pattern } from './support/actions';
import { bring, downloaded, file, fillDisk, readStore } from './support/classes';
import { meetWords } from './support/learning';
import { expect, test } from './support/test';

const cell = (page, column, row) => field(page, `${column}, row ${row}`);
async function savedPack(page) {
  await button(page, 'Save pack').click();
  await expect(page).toHaveURL(/learn/);
  await page.goto('packs');
  return (await readStore(page, 'packs'))[0].state;
}

test('a spelling list is typed, mended, exported, sent to a phone and deleted', async ({
  page,
  browser,
}) => {
  await page.goto('packs');
  await link(page, 'New pack').click();
  await field(page, 'Pack name').fill('Week 3');
  await field(page, 'Words').fill('1. otter - It floats.\n2. ???\n3. ice cream');
  await expect(cell(page, 'Answer', 2)).toHaveAccessibleDescription(/no answer with a letter/);
  await savedPack(page);
  await link(page, 'Edit').click();
  await expect(cell(page, 'Answer', 2)).toHaveValue('ice cream');
  await button(page, 'Remove row 2').click();
  await savedPack(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const { name, buffer } = await downloaded(page, 'Export as CSV');
  expect([name, String(buffer)]).toEqual([
    'Week 3.csv',
    '\uFEFFword (sic),hint\r\notter,It floats.\r\n',
  ]);

  const address = await field(page, 'Pack link').inputValue();
  const phone = await browser.newPage();
  await phone.goto(address);
  await link(phone, 'Play Hangman').click();
  await meetWords(phone);
  await keysReady(phone);
  await phone.keyboard.type('oter');
  await expectOutcome(phone, 'won');
  await phone.goto(address);
  await link(phone, 'Play Hangman').click();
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
  await expect(page.getByText('Table · 10,000 words')).toBeVisible();
  expect(await page.getByRole('row').count()).toBeLessThan(100);
  await savedPack(page);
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

test('a misread list is set right in the table, and a document is added to it', async ({
  page,
}) => {
  await page.goto('packs/new');
  await field(page, 'Words').fill('gato\tcat\tKatze\nperro\tdog\tHund');
  await button(page, 'The second column is hints').click();
  await field(page, 'Folder').fill('Year 7');
  await field(page, 'Column 3').selectOption('Note');
  await button(page, 'Add a row').click();
  await page.keyboard.type('pez\nave');
  await page.keyboard.press('ArrowUp');
  await expect(cell(page, 'Answer', 3)).toBeFocused();
  await button(page, 'Remove row 1').click();
  await button(page, 'Undo').click();
  await page.reload();

  await bring(page, file('Sea.docx', wordDocument(heading('Sea life'), item('crab'), item('??'))));
  await button(page, 'Bring back: Sea life').click();
  await button(page, 'Next marked row').first().click();
  await page.keyboard.type('eel');
  const { folder, entries } = await savedPack(page);
  expect([folder, ...entries.map(({ word }) => word)]).toEqual([
    'Year 7',
    'gato',
    'perro',
    'pez',
    'ave',
    'Sea life',
    'crab',
    expect.stringContaining('eel'),
  ]);
});

test('a file is read again in her language, and its lists become a pack each', async ({ page }) => {
  await page.goto('packs/new?then=/packs');
  await bring(
    page,
    file('pl.csv', Buffer.from('Lista 1;Lista 2\nkrzes\xB3o;kot\ndom;\xBFaba', 'latin1')),
  );
  await expect(page.getByText('so it was read as English')).toBeVisible();
  await cell(page, 'Answer 2', 2).fill('pies');
  await field(page, 'Language of the words').selectOption('pl');
  await expect(cell(page, 'Answer 1', 2)).toHaveValue('krzesło');
  await button(page, 'Save as 2 packs').click();
  await expect(page).toHaveURL(/packs\?pack=\w+&pack=\w+$/);
  const packs = (await readStore(page, 'packs')).map(
    ({ state }) => `${state.name}: ${state.entries.map(({ word }) => word)}`,
  );
  expect(packs.sort()).toEqual(['Lista 1: krzesło,dom', 'Lista 2: pies,żaba']);
  await link(page, 'New pack').click();
  await expect(field(page, 'Language of the words')).toHaveValue('pl');
});

test('files become a pack each, read in the languages that their header names', async ({
  page,
}) => {
  const excel = (rows) => Buffer.from(`English;Polish\r\n${rows}`, 'latin1');
  await page.goto('packs/new');
  await bring(
    page,
    file('Unit 1.csv', excel('chair;krzes\xB3o\r\ncat;kot')),
    file('Scan.pdf', '%PDF-1.7'),
    file('Unit 2.csv', excel('frog;\xBFaba\r\ncat;kot')),
  );
  await expect(page.getByRole('alert')).toContainText('Scan.pdf This file is not a list');
  await button(page, 'Save as 2 packs').click();
  await expect(link(page, 'Unit 2')).toBeVisible();
  const packs = (await readStore(page, 'packs')).map(
    ({ state }) =>
      `${state.name} ${state.language} ${state.hintLanguage}: ${state.entries.map(({ hint }) => hint)}`,
  );
  expect(packs.sort()).toEqual(['Unit 1 en pl: krzesło,kot', 'Unit 2 en pl: żaba,kot']);
});

test('files keep a language each through a swap, until she chooses one for all', async ({
  page,
}) => {
  const files = [
    file('A.csv', Buffer.from('French;English\np\xE8re;father\nm\xE8re;mother', 'latin1')),
    file('Blank.txt', ''),
    file('B.txt', 'der Hund - dog\ndie Kuh - cow'),
  ];
  async function saved() {
    await button(page, 'Save as 2 packs').click();
    await expect(page).toHaveURL(/packs$/);
    return (await readStore(page, 'packs'))
      .map(({ state }) => `${state.name}: ${state.language} ${state.hintLanguage}`)
      .sort();
  }
  await page.goto('packs/new');
  await bring(page, ...files);
  await expect(page.getByRole('alert')).toContainText('Blank.txt No words');
  await expect(page.getByRole('listitem')).toHaveText([/A · French/, /B · German/]);
  await button(page, 'Swap answer and question').click();
  expect(await saved()).toEqual(['A: en fr', 'B: en de']);

  await link(page, 'New pack').click();
  await expect(field(page, 'Words')).toBeVisible();
  await bring(page, ...files);
  await expect(field(page, 'Language of the words')).toHaveValue('');
  await field(page, 'Language of the words').selectOption('fr');
  await field(page, 'Language of the hints').selectOption('pl');
  expect((await saved()).filter((one) => one.endsWith('fr pl'))).toHaveLength(2);
});

test('Swap keeps the sentences, and says so', async ({ page }) => {
  await page.goto('packs/new');
  await field(page, 'Words').fill('Word;Meaning;Sentence\nchat;cat;Le chat dort.');
  await button(page, 'Swap answer and question').click();
  await expect(page.getByText('The sentences are kept')).toBeVisible();
  expect((await savedPack(page)).entries).toEqual([
    { word: 'cat', hint: 'chat', sentence: 'Le chat dort.' },
  ]);
});

test('a Ukrainian pack keeps all that it has through an edit and a link, and is played on its own keys', async ({
  page,
  browser,
}) => {
  await page.goto('packs/new');
  await field(page, 'Words').fill('Слово;Переклад;Речення;Emoji\nїжак;hedgehog;Їжак спить.;🦔');
  await expect(field(page, 'Language of the words')).toHaveValue('uk');
  await field(page, 'Language of the hints').selectOption('English');
  const pack = await savedPack(page);
  expect(pack).toMatchObject({
    language: 'uk',
    hintLanguage: 'en',
    entries: [{ word: 'їжак', sentence: 'Їжак спить.', picture: '🦔' }],
  });
  await link(page, 'Edit').click();
  expect(await savedPack(page)).toEqual(pack);
  await button(page, 'Share').click();

  const phone = await browser.newPage();
  await phone.goto(await field(page, 'Pack link').inputValue());
  await link(phone, 'Play Hangman').click();
  await meetWords(phone);
  await keysReady(phone);
  expect((await readStore(phone, 'packs'))[0].state).toEqual({ ...pack, id: expect.any(String) });
  await expect(button(phone, 'Q')).toBeHidden();
  for (const letter of 'ІЇЖ') await button(phone, letter).click();
  await phone.reload();

  await keysReady(phone);
  expect(await pattern(phone)).toBe('ЇЖ__');
  for (const letter of 'АК') await button(phone, letter).click();
  await expectOutcome(phone, 'won');
  await phone.close();
});

test('an Arabic pack is kept and shown from the right, and hangman says why it cannot play it', async ({
  page,
}) => {
  await page.goto('packs/new');
  await field(page, 'Words').fill('قطة - cat');
  await expect(cell(page, 'Answer', 1)).toHaveCSS('direction', 'rtl');
  expect(await savedPack(page)).toMatchObject({ language: 'ar', hintLanguage: 'en' });
  await link(page, 'My words').click();
  await expect(page.getByText('Hangman cannot play these Arabic words')).toBeVisible();
  await link(page, 'Play Spell').click();
  await meetWords(page);
  await field(page, 'Your answer').fill('قطة');
  await expect(field(page, 'Your answer')).toHaveCSS('direction', 'rtl');
  await page.keyboard.press('Enter');
  await expectOutcome(page, 'won');
});

test('a Turkish challenge tells i from ı', async ({ page }) => {
  await page.goto('challenge');
  await field(page, 'Word').fill('ılık iki');
  await field(page, 'Language of the words').selectOption('Turkish');
  await button(page, 'Create link').click();
  await page.goto(await field(page, 'Challenge link').inputValue());
  await keysReady(page);
  await page.keyboard.type('i');
  await expect.poll(() => pattern(page)).toBe('____İ_İ');
});
