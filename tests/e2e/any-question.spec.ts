import { button, expectOutcome, field, link, pressEnter } from './support/actions';
import { makeJpeg, file } from './support/classes';
import { devices } from './support/devices';
import { gridOf, startAs } from './support/homework';
import { skipKeyStep } from './support/key';
import { giveVoice, makePack, questionOn } from './support/learning';
import { hostRoom } from './support/rooms';
import { test as served } from './support/served';
import { expect } from './support/test';

const test = served.extend(devices);

const GERMAN = { cat: 'die Katze', 'big, large': 'groß' };
const QUIZ = [
  'Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer',
  'Bats are birds.,True,False,,,2',
  'Glass conducts.,True,False,,,2',
  'How many volts does the meter show?,1.5,4.5,9,12,2',
];

const clue = (page) => page.getByTestId('clue');

async function type(page, answer) {
  await field(page, 'Your answer').fill(answer);
  await pressEnter(field(page, 'Your answer'));
}

test('a German list goes through Recall both ways, and an article counts', async ({ page }) => {
  await giveVoice(page);
  await makePack(page, ['die Katze, -n\tcat', 'groß\tbig, large'], async () => {
    await field(page, 'Language of the words').selectOption('de');
    await field(page, 'Language of the hints').selectOption('en');
  });
  await link(page, 'Both ways').click();
  for (let asked = 0; asked < 2; asked++) {
    const word = GERMAN[await clue(page).textContent()];
    await expect(page.getByRole('main')).not.toContainText(word);
    if (word === 'die Katze') {
      await type(page, 'Katze');
      await page.keyboard.press('Enter');
      await page.reload();
      await expect(page.getByText('“Katze” needs its article')).toBeVisible();
    }
    await type(page, word);
    await expectOutcome(page, 'won');
    if (word === 'die Katze') await expect(page.getByTestId('result')).toContainText('-n');
    await button(page, 'Next').click();
    await expect(page.getByTestId('result')).toBeHidden();
  }
  for (let asked = 0; asked < 2; asked++) {
    await type(page, (await clue(page).textContent()) === 'groß' ? 'Large' : 'the cat');
    await expectOutcome(page, 'won');
    await button(page, 'Next').click();
    await expect(button(page, 'Next')).toBeHidden();
  }
  await expect(page.getByTestId('summary')).toContainText('Every word right!');
  expect(await page.evaluate(() => window.said)).toEqual([]);
  await link(page, 'Back to the pack').click();
  await expect(page.getByText('Meanings: 2 being learnt')).toBeVisible();
});

test('Spell says a word slower, and shows it when the voice fails or cannot be heard', async ({
  page,
}) => {
  await giveVoice(page);
  await page.goto('learn/starter-tricky-spellings/spell');
  const { word } = (await questionOn(page)).card;
  await button(page, 'Slower').click();
  expect(await page.evaluate(() => window.utterance.rate)).toBeLessThan(0.7);
  await button(page, 'I can’t hear it').click();
  await expect(page.getByTestId('word')).toHaveText(word);
  await button(page, 'Try the sound again').click();
  await expect(page.getByTestId('word')).toBeHidden();
  await page.evaluate(() => window.utterance.onerror({ error: 'voice-unavailable' }));
  await expect(page.getByTestId('word')).toHaveText(word);
});

test('a science quiz with a diagram goes through homework and a room', async ({
  page,
  device,
  joinAs,
}) => {
  const diagram = (one) => one.getByRole('img', { name: 'A meter' });
  /** Answers the question on screen, and says whether it was the one with the diagram. */
  async function choose(one, forTrueOrFalse) {
    const hasDiagram = (await clue(one).textContent()).includes('volts');
    await expect(one.getByRole('group').getByRole('button')).toHaveCount(hasDiagram ? 4 : 2);
    if (hasDiagram) await expect(diagram(one)).toHaveJSProperty('naturalWidth', 240);
    await button(one, hasDiagram ? '4.5' : forTrueOrFalse).click();
    return hasDiagram;
  }
  await makePack(page, QUIZ, async () => {
    await button(page, 'Add pictures').click();
    await button(page, 'Add a picture').last().click();
    await field(page, 'Choose a picture').setInputFiles(file('meter.jpg', await makeJpeg(page)));
    await field(page, 'Description').fill('A meter');
    await button(page, 'Done').click();
  });
  const pack = page.url();
  await expect(page.getByText('Recall leaves out 2')).toBeVisible();
  await link(page, 'Set as homework').click();
  await expect(page.getByRole('checkbox', { name: 'Quiz' })).toBeChecked();
  await button(page, 'Create homework').click();
  const pupil = await device(await field(page, 'Homework link').inputValue());
  await skipKeyStep(page);
  await startAs(pupil, 'Ada');
  for (let asked = 0; asked < 3; asked++) {
    await choose(pupil, 'False');
    await button(pupil, 'Next').click();
    await expect(pupil.getByTestId('result')).toBeHidden();
  }
  await expect(pupil.getByTestId('handed-in')).toBeVisible();
  await expect.poll(() => gridOf(page)).toEqual(['Ada 3 / 3 ✓✓✓']);
  await expect(page.getByRole('columnheader', { name: 'False: Glass conducts.' })).toBeVisible();

  await page.goto(pack);
  await link(page, 'Play in a room').click();
  const phone = await joinAs(await hostRoom(page), 'Bo');
  await expect(phone.getByText('You’re in')).toBeVisible();
  for (const press of ['Start', 'Next', 'Next']) {
    await button(page, press).click();
    await expect(phone.getByRole('heading', { name: 'Choose the answer' })).toBeVisible();
    if (await choose(phone, 'True')) await expect(diagram(page)).toBeVisible();
    await expect(phone.getByTestId('result')).toBeVisible();
  }
  await expect(phone.getByTestId('score')).toHaveText('100');
});
