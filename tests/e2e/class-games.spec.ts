import {
  button,
  classmateAnswer,
  expectOutcome,
  field,
  link,
  pattern,
  saveScore,
  spell,
  tabTo,
  pressEnter,
} from './support/actions';
import { asked, bring, file, makeClass, people, readStore, saveClass } from './support/classes';
import { expect, test } from './support/test';

test(
  'the demo class is played by keyboard, through a reload, to a saved score',
  { tag: '@main' },
  async ({ page }) => {
    await page.goto('');
    for (const name of ['Classmates', 'Demo class', 'Hangman']) await tabTo(page, link(page, name));
    const name = await classmateAnswer(page);
    await expect(page.getByRole('img', { name: 'The classmate to name' })).toHaveAttribute(
      'src',
      /\d\d\.svg$/,
    );
    await spell(page, name);
    await expectOutcome(page, 'won');
    await page.reload();
    await expect(page.getByTestId('score')).toHaveText('1 / 1');
    await tabTo(page, button(page, 'Next'));
    const second = await classmateAnswer(page);
    expect(second).not.toBe(name);
    await page.keyboard.type(
      [...'qvdwhbjzgfyck'].filter((key) => !second.toLowerCase().includes(key)).join(''),
    );
    await expectOutcome(page, 'lost');
    await expect(page.getByText(`This is ${second}.`)).toBeVisible();
    await tabTo(page, button(page, 'Finish'));
    await saveScore(page, 'Ada');
    await page.goto('leaderboard');
    await expect(page.getByTestId('leader')).toContainText(['Ada1 / 2']);
  },
);

test('every kind of name can be won, and a long one fits 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const names = ['Łukasz Muñoz', 'Maximiliana Wolfeschlegelsteinhausen', 'Dick Cockburn'];
  await page.goto(`${await makeClass(page, names)}/hangman`);
  const met = [];
  while (met.length < names.length) {
    met.push(await classmateAnswer(page));
    await spell(page, met.at(-1));
    await expectOutcome(page, 'won');
    expect(await pattern(page)).toBe(met.at(-1).replace(' ', '').toUpperCase());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await button(page, 'Next').click();
  }
  expect(met.sort()).toEqual(names.sort());
});

test('a class with no photos says so and leads to adding them', async ({ page }) => {
  await page.goto('classmates/new');
  await bring(page, file('names.txt', 'Ada Testwell\nBo Sample\n'));
  await expect(people(page)).toHaveCount(2);
  await page.goto(`${await saveClass(page)}/hangman`);
  await expect(page.getByRole('heading', { name: 'No photos yet' })).toBeVisible();
  await link(page, 'Add photos').click();
  await expect(page.getByLabel('Choose or drop files')).toBeAttached();
});

test('Face Guess takes a typo, not a blank, and skips the player', async ({ page }) => {
  await makeClass(page, ['Mariana Sample', 'Ada Testwell']);
  await button(page, 'Edit Ada Testwell').click();
  await page.getByRole('switch', { name: 'This is me' }).click();
  await button(page, 'Save').click();
  await link(page, 'Face Guess').click();
  await expect(field(page, 'Name')).toBeFocused();
  for (const [typed, outcome] of [
    [' mariaan ', 'won'],
    ['ana', 'lost'],
  ]) {
    await pressEnter(field(page, 'Name'));
    await expect(page.getByTestId('result')).toBeHidden();
    await field(page, 'Name').fill(typed);
    await page.keyboard.press('Enter');
    await expectOutcome(page, outcome);
    await expect(page.getByText('This is Mariana Sample.')).toBeVisible();
    await pressEnter(page.locator(':focus'));
  }
  await expect(page.getByTestId('score')).toHaveText('1 / 2');
});

test('Pick the face feeds Practice, which starts with the miss and the pair that was confused', async ({
  page,
}) => {
  const route = await makeClass(page, ['Ada Testwell', 'Bo Sample']);
  await link(page, 'Pick the face').click();
  const known = await asked(page);
  await button(page, `Photo ${known.key}`).click();
  await expectOutcome(page, 'won');
  await button(page, 'Next').click();
  const missed = await asked(page);
  await page.keyboard.press(missed.key === '1' ? '2' : '1');
  await expectOutcome(page, 'lost');
  await expect
    .poll(async () => (await readStore(page, 'practice'))[0].state.memories)
    .toHaveLength(2);

  await page.goto(`${route}/practice`);
  await expect(page.getByRole('heading', { name: 'Learning · 2' })).toBeVisible();
  await button(page, 'Start').click();
  await button(page, 'Show name').click();
  await expect(people(page)).toHaveText([missed.name]);
  await pressEnter(button(page, 'Knew it'));
  await expect(people(page)).toHaveText([missed.name, known.name]);
});
