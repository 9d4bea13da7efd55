import { button, field, link } from './support/actions';
import { bring, file, manageClass, people, removePerson, saveClass } from './support/classes';
import { makePack } from './support/learning';
import { test } from './support/served';
import { expect } from './support/test';

const LIST = 'Name,Group\nAda Quill,Red\nBo Li,Blue\nCy Fox,Green\nAda Quill,Blue';
const spelt = (number) => `w${number}`.replace(/\d/g, (digit) => 'abcdefghik'[digit]);

test('a class with groups plays a room under nicknames, loses a pupil and is archived', async ({
  page,
  browser,
}) => {
  await page.goto('classmates/new');
  await field(page, 'Class name').fill('3B');
  await bring(page, file('3b.csv', LIST));
  await expect(people(page)).toHaveCount(3);
  await saveClass(page);
  const classPage = page.url();
  const group = page.getByRole('combobox', { name: 'Group' });
  await group.selectOption('Blue');
  await expect(people(page)).toHaveCount(2);
  await button(page, 'Edit group').click();
  await field(page, 'Group name').fill('Owls');
  await page.getByRole('checkbox', { name: /Ada/ }).uncheck();
  await button(page, 'Save').click();
  await expect(people(page)).toHaveText(['Bo Li']);
  await page.getByRole('link', { name: /Pick someone/ }).click();
  await expect(page.getByTestId('score')).toHaveText('0 / 3');
  await group.selectOption('Owls');
  await expect(page.getByTestId('score')).toHaveText('0 / 1');
  await page.reload();
  await button(page, 'Pick someone').click();
  await expect(people(page)).toHaveText('Bo Li');

  await page.goto('rooms');
  await page.getByRole('radio', { name: '1', exact: true }).check();
  await button(page, 'Host a room').click();
  const phone = await browser.newPage();
  await phone.goto(`rooms/${await page.getByTestId('room-code').textContent()}`);
  await field(phone, 'Your name, for the teacher alone').fill('ada quill');
  await button(phone, 'Join').click();
  await expect(page.getByTestId('leader')).toHaveCount(1);
  await page.reload();
  await button(page, 'Start').click();
  await button(page, 'Reveal').click();
  await button(page, 'Next').click();
  await button(page, 'Teacher’s tools').click();
  await expect(link(page, 'See the report')).toBeVisible();
  for (const screen of [page, phone]) expect(await screen.content()).not.toMatch(/quill/i);
  await phone.close();
  await link(page, 'See the report').click();
  await expect(page.getByTestId('pupil')).toContainText('Ada Quill');
  const report = page.url();

  await page.goto(classPage);
  await removePerson(page, 'Ada Quill');
  await manageClass(page);
  await button(page, 'Archive').click();
  await button(page, 'Yes, archive it').click();
  await expect(page.getByText('Archived classes · 1')).toBeVisible();
  await expect(page.getByRole('link', { name: /3B/ })).toBeHidden();
  await page.goto('data');
  await page.getByRole('button', { name: /^Bring back/ }).click();
  await expect(page.getByText('Brought back: Ada Quill')).toBeVisible();
  await page.goto(report);
  await expect(page.getByTestId('pupil')).toContainText('Ada Quill');
  await page.goto(classPage);
  await button(page, 'Bring back').click();
  await manageClass(page);
  await expect(button(page, 'Archive')).toBeVisible();
});

test('a pack that is named after a pupil gives the server only her initials', async ({ page }) => {
  await page.goto('classmates/new');
  await field(page, 'Class name').fill('3B');
  await bring(page, file('3b.csv', LIST));
  await expect(people(page)).toHaveCount(3);
  await saveClass(page);
  const sent = [];
  page.on('request', (request) => request.method() === 'PUT' && sent.push(request.postData()));

  // Enough words that sharing them offers a short link.
  const lines = Array.from({ length: 200 }, (_, at) => `${spelt(at * 7919)} - ${spelt(at ** 5)}`);
  await makePack(page, lines, () => field(page, 'Pack name').fill('Words for Cy Fox'));
  await button(page, 'Share').click();
  await button(page, 'Make a short link').click();
  await expect(page.getByText('This link works until')).toBeVisible();
  await button(page, 'Close').click();
  await link(page, 'Set as homework').click();
  await expect(field(page, 'Title')).toHaveValue('Words for C. F.');
  await expect(field(page, 'Title')).toHaveAccessibleDescription(/shortened/);
  await button(page, 'Create homework').click();
  await expect(field(page, 'Homework link')).toBeAttached();
  expect(sent.filter((body) => body.includes('Words for C. F.'))).toHaveLength(2);
  expect(sent.join()).not.toContain('Cy Fox');
});
