import { button, link } from './support/actions';
import { bring, file, people, saveClass } from './support/classes';
import { expect, test } from './support/test';

const NAMES = ['Ada Testwell', 'Bo Sample', 'Cy Example', 'Di Newcomer'];

test('Pick someone needs no photos, skips absentees, and carries on next lesson', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-11T09:00');
  await page.goto('classmates/new');
  await bring(page, file('names.txt', NAMES.join('\n')));
  await expect(people(page)).toHaveCount(4);
  await saveClass(page);
  await link(page, 'Pick someone').click();

  async function pick(score, name = 'Pick someone') {
    await button(page, name).click();
    await expect(page.getByTestId('score')).toHaveText(score);
    return people(page).textContent();
  }
  await button(page, 'Who is away?').click();
  await page.getByRole('switch', { name: 'Di Newcomer' }).click();
  await button(page, 'Done').click();
  const first = await pick('1 / 3');
  await page.reload();
  await expect(people(page)).toHaveText(first);
  await pick('2 / 3');
  expect(await pick('1 / 3', 'Undo')).toBe(first);
  const missing = await pick('2 / 3');
  const instead = await pick('2 / 2', 'Not here');
  expect([first, missing, instead].sort()).toEqual(NAMES.slice(0, 3));

  await page.clock.setFixedTime('2027-01-12T09:00');
  await page.reload();
  await expect(button(page, 'Who is away?')).toBeVisible();
  expect([await pick('3 / 4'), await pick('4 / 4')].sort()).toEqual([missing, 'Di Newcomer']);
  await pick('1 / 4');
});
