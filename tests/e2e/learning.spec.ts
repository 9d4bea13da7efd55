import {
  button,
  expectOutcome,
  field,
  link,
  pattern,
  pressEnter,
  pressTwice,
  tabTo,
} from './support/actions';
import { giveVoice, makePack, meetWords, questionOn, SEA } from './support/learning';
import { expect, test } from './support/test';

const progress = (page) => page.getByTestId('progress');
const summary = (page) => page.getByTestId('summary');

async function submit(page, text) {
  await expect(field(page, 'Your answer')).toBeFocused();
  await page.keyboard.type(`${text}\n`);
}

async function goOn(page) {
  await expect(button(page, 'Next')).toBeFocused();
  await pressEnter(button(page, 'Next'));
  await expect(
    page.getByTestId('result').getByRole('button', { name: 'Next', exact: true }),
  ).toBeHidden();
}

const pairButton = (page, side, name) =>
  page.getByRole('group', { name: side, exact: true }).getByRole('button', { name, exact: true });

/** Answers rightly, by keyboard alone, until the summary. Gives what was asked. */
async function finish(page) {
  const asked = [];
  for (let question; (question = await questionOn(page)); await goOn(page)) {
    const { kind, card, options, round } = question;
    asked.push(`${kind} ${card.word}`);
    if (kind === 'spell') await submit(page, card.word);
    else if (kind === 'pick') await page.keyboard.press(String(options.indexOf(card.word) + 1));
    else if (kind !== 'match') await page.keyboard.type(card.word.replace(' ', ''));
    else
      for (const { word, hint } of round.words) {
        if (await pairButton(page, 'Words', word).isDisabled()) continue;
        await pressEnter(pairButton(page, 'Words', word));
        await pressEnter(pairButton(page, 'Hints', hint));
      }
  }
  await expect(summary(page)).toBeVisible();
  return asked;
}

test('Spell: look, cover, write, check, with a slip, a reload and an end @main', async ({
  page,
}) => {
  await makePack(page, SEA.slice(0, 3));
  await expect(page.getByText('otter')).toHaveCount(0);
  await link(page, 'Spell').click();
  await expect(page.getByTestId('meeting')).toContainText('otter');
  await pressTwice(button(page, 'Next'));
  await page.reload();
  expect(await meetWords(page)).toEqual(['crab', 'sea horse']);
  const word = await page.getByTestId('word').textContent();
  await expect(field(page, 'Your answer')).toHaveAttribute('spellcheck', 'false');
  await page.keyboard.type('x');
  await expect(page.getByText(word)).toHaveCount(0);
  await submit(page, word.slice(1));
  await expect(page.locator('del')).toHaveText('x');
  await expect(page.locator('ins')).toHaveText(word[0]);

  await page.reload();
  await submit(page, 'no');
  await expect(page.getByRole('alert')).toContainText('letter by letter');
  await expect(button(page, 'Next')).toBeHidden();
  await field(page, 'Your answer').clear();
  await submit(page, ` ${word.toUpperCase()} `);
  await pressTwice(button(page, 'Next'));
  const asked = await finish(page);
  expect([asked.length, asked.at(-1)]).toEqual([3, `spell ${word}`]);

  await page.reload();
  await expect(summary(page)).toContainText('2 / 3');
  await expect(summary(page).getByRole('listitem')).toHaveText([word]);
  await button(page, 'Practise those').click();
  expect(await finish(page)).toEqual([`spell ${word}`]);
  await link(page, 'Back to the pack').click();
  await expect(page.getByTestId('new-words')).toHaveText('0');
  await button(page, 'Show the words').click();
  await expect(page.getByText('otter')).toBeVisible();
  await link(page, 'Spell').click();
  await expect(progress(page)).toHaveText('0 / 3');
});

test('Spell says the word, its sentence and the word, and has keys for its accents', async ({
  page,
}) => {
  await giveVoice(page);
  await makePack(page, ['Word;Sentence', 'café;We met in the café.']);
  await link(page, 'Spell').click();
  const said = () => page.evaluate(() => window.said.splice(0));
  await expect.poll(said).toEqual(['café', 'We met in the café.']);
  await meetWords(page);
  await expect.poll(said).toEqual(['café', 'We met in the café.', 'café']);
  await expect(page.getByText('café')).toHaveCount(0);
  await button(page, 'Read this aloud').click();
  expect(await said()).toEqual(['Listen, and type it']);
  await button(page, 'Sound').click();
  await expect(page.getByTestId('word')).toHaveText('café');
  await field(page, 'Your answer').fill('caf');
  await button(page, 'é').click();
  await submit(page, '');
  await expectOutcome(page, 'won');
});

test('Unscramble: by tap and by key, with an anagram, a wrong order and a reload', async ({
  page,
}) => {
  await makePack(page, ['listen', 'silent']);
  await link(page, 'Unscramble').click();
  const other = (await questionOn(page)).card.anagrams[0];
  for (const letter of `t${other[0]}`) await button(page, letter).dblclick();
  expect(await pattern(page)).toBe(`t${other[0]}____`);
  await button(page, 'Take back').click();
  await page.keyboard.press('Backspace');
  for (const letter of other) await button(page, letter).click();
  await expectOutcome(page, 'won');
  await goOn(page);
  await page.keyboard.type('tnelis');
  await expectOutcome(page, 'lost');
  await page.reload();
  await expect(page.getByText('Now put it right.')).toBeVisible();
  await page.keyboard.type(other);
  await goOn(page);
  expect(await finish(page)).toEqual([`unscramble ${other}`]);
  await expect(summary(page)).toContainText('1 / 2');
});

test('Match: a wrong pair comes back, found pairs outlive a reload, and a second tab takes over', async ({
  page,
  context,
}) => {
  await makePack(page);
  await link(page, 'Match').click();
  const [first, second] = (await questionOn(page)).round.words;
  await tabTo(page, pairButton(page, 'Words', first.word));
  await tabTo(page, pairButton(page, 'Hints', second.hint));
  await expect(page.getByText(`${first.word}: not that hint.`)).toBeAttached();
  await pairButton(page, 'Hints', second.hint).dblclick();
  await pairButton(page, 'Words', second.word).click();
  await page.reload();
  await expect(pairButton(page, 'Words', second.word)).toBeDisabled();

  const tab = await context.newPage();
  await tab.goto(page.url());
  await button(tab, 'Continue here').click();
  await expect(button(page, 'Continue here')).toBeVisible();
  await finish(tab);
  await expect(summary(tab).getByRole('listitem')).toHaveText([first.word]);
});

test('Hangman: a lost word does not end the game, and the clock pauses', async ({ page }) => {
  await makePack(page, SEA.slice(0, 2));
  await link(page, 'Play Hangman').click();
  const { word } = (await questionOn(page)).card;
  await page.keyboard.type('qxzjv');
  await button(page, 'Pause').click();
  await expect(page.getByTestId('slot')).toHaveCount(0);
  await page.reload();
  await expect(page.getByTestId('misses-left')).toHaveText('5');
  await expect(page.getByTestId('timer')).toBeVisible();
  await page.keyboard.type('kypsl');
  await expectOutcome(page, 'lost');
  await goOn(page);
  expect((await finish(page)).at(-1)).toBe(`hangman ${word}`);
});

test('Practice climbs from picking to spelling, until nothing is due', async ({ page }) => {
  await makePack(page, SEA.slice(0, 2));
  await link(page, 'Practice').click();
  const { answer } = await questionOn(page);
  await button(page, answer).click();
  await page.reload();
  await goOn(page);
  const asked = await finish(page);
  expect(asked.filter((one) => one.endsWith(answer))).toEqual([
    `unscramble ${answer}`,
    `spell ${answer}`,
  ]);
  await button(page, 'Keep practising').click();
  await expect(page.getByTestId('clue')).toBeVisible();
  await expect(page.getByTestId('word')).toBeHidden();
  expect((await finish(page)).sort()).toEqual(['spell crab', 'spell otter']);
  await button(page, 'Keep practising').click();
  await expect(page.getByText('All done for today')).toBeVisible();
  await link(page, 'Back to the pack').click();
  await expect(page.getByTestId('known-words')).toHaveText('2');
});

test('a link opens on the pack’s page, and brings its supports', async ({ page, browser }) => {
  await makePack(page, ['café - Somewhere to sit.'], async () => {
    await page.getByText('Marking and supports').click();
    for (const one of await page.getByRole('group').getByRole('switch').all()) await one.click();
  });
  await button(page, 'Share').click();
  const phone = await browser.newPage();
  await giveVoice(phone);
  await phone.goto(await field(page, 'Pack link').inputValue());
  await expect(phone.getByText('Match needs hints or pictures')).toBeVisible();
  await link(phone, 'Play Hangman').click();
  await meetWords(phone);
  await expect(phone.getByTestId('clue')).toHaveText('Somewhere to sit.');
  await expect(phone.getByTestId('timer')).toBeHidden();
  await expect(phone.locator('[data-figure=balloons]')).toBeVisible();
  await expect(button(phone, 'A')).toHaveCSS('font-family', /Plain/);
  await expect(button(phone, 'A')).toHaveCSS('text-transform', 'lowercase');
  const [hint, said] = ['Somewhere to sit.', await phone.evaluate(() => window.said)];
  expect(said).toEqual(['café', hint, hint]);
  await phone.goBack();
  await link(phone, 'Spell').click();
  await meetWords(phone);
  await submit(phone, 'cafe');
  await expectOutcome(phone, 'won');
  await phone.close();
});

test('the scene gives way to a keyboard that covers the page, and is still in plain letters @main', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('learn/starter-space/recall');
  const { word } = (await questionOn(page)).card;
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 330 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await expect(progress(page)).toBeHidden();
  const { y, height } = await button(page, 'Check').boundingBox();
  expect(y + height).toBeLessThan(330);

  const moving = () =>
    page.getByTestId('scene').evaluate((scene) => scene.getAnimations({ subtree: true }).length);
  expect(await moving()).toBeGreaterThan(0);
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Plain, large letters' }).click();
  await button(page, 'Close').click();
  await expect(page.locator('html')).toHaveAttribute('data-typeface', 'plain');
  await field(page, 'Your answer').fill(word);
  await button(page, 'Check').click();
  await expectOutcome(page, 'won');
  expect(await moving()).toBe(0);
});

test('a word is copied, and a face named, above the keyboard', async ({ page }) => {
  await page.goto('learn/starter-tricky-spellings/spell');
  const { word } = (await questionOn(page)).card;
  await page.setViewportSize({ width: 360, height: 330 });
  await expect(button(page, 'No idea')).toBeInViewport({ ratio: 1 });
  await page.keyboard.type(`${word}k\n`);
  await expectOutcome(page, 'lost');
  await expect(button(page, 'Check')).toBeInViewport({ ratio: 1 });
  await page.goto('classmates/demo/face-guess');
  await expect(button(page, 'Check')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('main').getByRole('img')).toBeInViewport({ ratio: 1 });
});

test('a pasted list of twenty-five goes twenty at a time', async ({ page }) => {
  await makePack(
    page,
    [...'abcdefghijklmnopqrstuvwxy'].map((letter) => `z${letter}`),
  );
  await link(page, 'Spell').click();
  expect(await finish(page)).toHaveLength(20);
  await button(page, 'Next words').click();
  await expect(progress(page)).toHaveText('0 / 5');
});
