import { button, field, link, pressTwice, pressEnter } from './support/actions';
import { makeClass, people, readStore } from './support/classes';
import { expect, test } from './support/test';

const onDay = (page, day) => page.clock.setFixedTime(`2027-01-${day}T09:00`);
const stats = (page) => page.locator('main dd');
const photoOnScreen = (page) => page.locator('main img').first().getAttribute('src');

/** Goes through introductions, and gives the name that goes with each photo. */
async function meet(page, count) {
  const faces = new Map();
  while (faces.size < count) {
    await expect(page.getByText('New face')).toBeVisible();
    faces.set(await photoOnScreen(page), await people(page).locator('h2').textContent());
    await pressEnter(button(page, 'Next'));
  }
  return faces;
}

async function pickRightly(page, faces) {
  await expect(page.getByText('Which one is')).toBeVisible();
  const name = await page.locator('main h2').textContent();
  const [photo] = [...faces].find((face) => face[1] === name);
  await pressEnter(page.locator('button', { has: page.locator(`img[src="${photo}"]`) }));
  await pressEnter(button(page, 'Next'));
}

test(
  'Today spreads two classes to their date, and starts with what she missed yesterday',
  { tag: '@main' },
  async ({ page }) => {
    await onDay(page, 11);
    await makeClass(page, ['Ada Testwell', 'Bo Sample', 'Cy Example', 'Di Newcomer'], '7B');
    await button(page, 'Edit Ada Testwell').click();
    await field(page, 'How to say it').fill('AY-da');
    await field(page, 'Pronouns').fill('she/her');
    await field(page, 'Your note').fill('Plays the cello');
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await makeClass(page, ['Eli Mock', 'Flo Dummy'], '8A');
    await page.goto('');
    await link(page, 'Today: 2 min').click();
    await expect(stats(page)).toHaveText(['0', '0', '6']);
    const date = field(page, 'Know them by').first();
    await date.fill('2027-01-10');
    await expect(page.getByRole('alert')).toContainText('from today');
    await date.fill('2027-01-13');
    await expect(page.getByText('On course, at 2 new faces a day.')).toBeVisible();
    await expect(stats(page)).toHaveText(['0', '0', '4']);

    await button(page, 'Start').click();
    await expect(people(page)).toHaveText('Ada TestwellSay it: AY-da · she/herPlays the cello');
    for (let group = 0; group < 2; group++) {
      const faces = await meet(page, 2);
      for (let pick = 0; pick < 2; pick++) await pickRightly(page, faces);
    }
    await expect(people(page)).toBeHidden();
    await pressEnter(button(page, 'Show name'));
    await pressTwice(button(page, 'Knew it'));
    await pressEnter(button(page, 'Show name'));
    const missed = await people(page).locator('h2').textContent();
    await page.keyboard.press('1');
    await expect(page.getByTestId('score')).toHaveText('5 / 6');
    await expect
      .poll(async () => JSON.stringify(await readStore(page, 'practice')))
      .toContain('"missed":true');

    await onDay(page, 12);
    await page.reload();
    await expect(stats(page)).toHaveText(['1', '3', '2']);
    await button(page, 'Start').click();
    await pressEnter(button(page, 'Show name'));
    await expect(people(page)).toContainText(missed);
    await button(page, 'Finish').click();
    await expect(page.getByTestId('result')).toBeVisible();

    await onDay(page, 13);
    await page.reload();
    await expect(page.getByText(/^Behind by \d names: at this rate/)).toBeVisible();
    await button(page, 'Same date for the rest').click();
    await expect(field(page, 'Know them by').last()).toHaveValue('2027-01-13');
  },
);

test('two names that are confused in typing are compared, and offered as a pair', async ({
  page,
}) => {
  await makeClass(page, ['Ada Testwell', 'Bo Sample', 'Cy Example']);
  await link(page, 'Practice').click();
  await page.getByRole('radio', { name: 'Type it' }).click();
  await button(page, 'Start').click();
  const faces = await meet(page, 3);
  for (let pick = 0; pick < 3; pick++) await pickRightly(page, faces);
  async function type(nameFor) {
    await expect(field(page, 'Name')).toBeFocused();
    const name = faces.get(await photoOnScreen(page));
    await field(page, 'Name').fill(nameFor(name));
    await page.keyboard.press('Enter');
    await pressEnter(button(page, 'Next'));
    return [name, nameFor(name)];
  }
  const pair = await type((name) => [...faces.values()].find((other) => other !== name));
  await expect(people(page)).toHaveText(pair);
  await pressEnter(button(page, 'Next'));
  for (let name = 0; name < 2; name++) await type(String);
  await expect(page.getByRole('button', { name: /^Photo/ })).toHaveCount(2);
  await pickRightly(page, faces);
  await type(String);
  await expect(page.getByTestId('result')).toContainText('Done for today');
  await button(page, 'See my progress').click();
  await button(page, 'Keep going').click();
  await expect(field(page, 'Name')).toBeFocused();
});
