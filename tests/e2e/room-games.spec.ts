import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expectOutcome, field, keysReady, link, pattern } from './support/actions';
import { downloaded } from './support/classes';
import { choose, crowd, endGame, hostRoom, withTool } from './support/rooms';
import { test } from './support/served';
import { blockStorage } from './support/storage';
import { expect } from './support/test';

const WORDS = {
  'It floats': 'otter',
  'It wades': 'heron',
  'It has stripes': 'zebra',
  'It spits': 'llama',
};

async function packRoom(page, text) {
  await page.goto('packs/new');
  await field(page, 'Words').fill(text);
  await button(page, 'Save pack').click();
  await link(page, 'Play in a room').click();
}

const animals = (page) =>
  packRoom(
    page,
    Object.entries(WORDS)
      .map(([hint, word]) => `${word} - ${hint}`)
      .join('\n'),
  );
const wordOn = async (page) => WORDS[await page.getByTestId('clue').textContent()];
const otherThan = (word) => (word === 'otter' ? 'heron' : 'otter');

async function seatThree(joinAs, code) {
  const phones = [];
  for (const name of ['Ada', 'Bo', 'Cy']) {
    phones.push(await joinAs(code, name));
    await expect(phones.at(-1).getByText(`You’re in, ${name}!`)).toBeVisible();
  }
  return phones;
}

/** As a presenter's clicker does, with a nervous thumb. */
async function click(page, name) {
  await expect(button(page, name)).toBeEnabled();
  // Shift parts this double press from the one before it, however soon it follows.
  for (const key of ['Shift', 'PageDown', 'PageDown']) await page.keyboard.press(key);
}

test.beforeEach(({ page }) => page.setViewportSize({ width: 1280, height: 720 }));

test('a mix of words is run from a clicker, reported, and played again', async ({
  page,
  joinAs,
}) => {
  await animals(page);
  const code = await hostRoom(page, ['A mix']);
  const phones = await seatThree(joinAs, code);
  const [ada, bo, cy] = phones;
  await click(page, 'Start');

  let word = await wordOn(page);
  await button(ada, word).dblclick();
  await button(bo, otherThan(word)).click();
  await expect(page.getByTestId('answered')).toHaveText('2 / 3');
  await ada.reload();
  await expect(ada.getByText('That’s your answer')).toBeVisible();
  await expect(ada.getByTestId('score')).toHaveText('0');
  await button(cy, word).click();
  await expect(page.getByTestId('slip')).toContainText(otherThan(word));
  await expect(page.getByTestId('leader')).toHaveText(['1Ada100', '2Cy100']);
  await expect(bo.getByTestId('result')).toContainText('Cy is 100 points ahead.');
  await click(page, 'Next');

  await expect(ada.getByRole('group', { name: /^Type these/ })).toBeFocused();
  word = await wordOn(ada);
  await ada.keyboard.type(word);
  await expect(page.getByTestId('answered')).toHaveText('1 / 3');
  await click(page, 'Reveal');
  await expectOutcome(cy, 'lost');
  await click(page, 'Next');

  await keysReady(ada);
  await page.goto('teacher');
  await button(page, `Back to ${code} as the host`).click();
  await click(page, 'Reveal');
  await click(page, 'Next');

  // With no voice, the projector shows the word during the countdown, and then covers it.
  await expect(page.getByText('Question 4 of 4')).toBeVisible();
  word = await page.getByTestId('word').textContent();
  await expect(field(ada, 'Your answer')).toBeFocused();
  await expect(page.getByTestId('word')).toBeHidden();
  const late = await joinAs(code, 'Di');
  await expect(late.getByText('This is the last question.')).toBeVisible();
  const slip = `${word}e`;
  for (const [phone, typed] of [
    [ada, word],
    [bo, slip],
    [cy, slip],
  ]) {
    await field(phone, 'Your answer').fill(typed);
    await phone.keyboard.press('Enter');
  }
  await expect(page.getByTestId('slip').locator('del')).toHaveText('e');
  await expect(bo.locator('del')).toHaveText('e');
  await click(page, 'Next');
  await expect(page.getByTestId('result')).toContainText('Well done, Ada!');
  await expect(page.getByRole('main')).not.toContainText('Bo');
  await expect(bo.getByTestId('result')).not.toContainText('number');

  await button(page, 'Play again').dblclick();
  await expect(page.getByTestId('leader')).toHaveText(['Ada', 'Bo', 'Cy', 'Di']);
  await expect(ada.getByTestId('score')).toHaveText('0');
  await page.goto('teacher');
  await link(page, `My words · Room ${code}`).click();
  await expect(page.getByTestId('pupil')).toHaveCount(3);
  const rows = await page
    .getByTestId('pupil')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.right}/${dataset.asked}`));
  expect(rows).toEqual(['3/4', '0/4', '1/4']);
});

test('a podium and its report stay true, whoever leaves, joins or is removed', async ({
  page,
  joinAs,
}) => {
  await animals(page);
  const code = await hostRoom(page, ['Pick of four', 'None']);
  const [ada, sam, other, rude] = await crowd(page, code, ['Ada', 'Sam', 'Sam!', 'Joker']);
  await button(page, 'Start').click();
  const word = await wordOn(page);
  for (const player of [ada, sam, other, rude]) {
    await expect.poll(() => player.view.phase).toBe('playing');
    await player.play({ type: 'answer', given: player === other ? otherThan(word) : word });
  }
  await button(page, 'Next').click();
  await expect(button(page, 'Reveal')).toBeVisible();
  await withTool(page, 'Remove Joker');
  await button(page, 'Yes, remove').click();
  await button(page, 'End the game').click();
  await expect(page.getByText('This question will not count')).toBeVisible();
  await button(page, 'Yes, end it').click();
  await expect(page.getByTestId('result')).toContainText('Well done, Ada!');

  await ada.ask('leave', {});
  await expect(page.getByTestId('players')).toHaveText('2');
  const late = await joinAs(code, 'Di');
  await expect(late.getByText('you are in the next one')).toBeVisible();
  await expect(page.getByTestId('result')).toContainText('Well done, Ada!');
  await button(page, 'Teacher’s tools').click();
  const { buffer } = await downloaded(page, 'Results as CSV');
  expect(String(buffer)).toMatch(/solved\r\n1,Ada,100,1\r\n2,Sam,100,1\r\n3,Sam!,0,0\r\n$/);
  await button(page, 'Close').click();
  await button(page, 'Play again').click();
  await expect(page.getByTestId('leader')).toHaveText(['Sam', 'Sam!', 'Di']);

  await page.goto('teacher');
  await link(page, `My words · Room ${code}`).click();
  await expect(page.getByTestId('pupil')).toContainText(['Ada', 'Sam', 'Sam!']);
  const rows = await page
    .getByTestId('pupil')
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.right}/${dataset.asked}`));
  expect(rows).toEqual(['1/1', '1/1', '0/1']);
});

test('a class keeps one classroom awake, through a restart, and is judged together', async ({
  page,
  joinAs,
  server,
}) => {
  await animals(page);
  const code = await hostRoom(page, ['Hey! Wake Up!']);
  const phones = await seatThree(joinAs, code);
  const [ada, bo, cy] = phones;
  await button(page, 'Start').click();
  await expect(page.getByTestId('student')).toHaveCount(4);

  const missed = await wordOn(bo);
  await button(bo, otherThan(missed)).click();
  await expect(bo.getByTestId('result')).toContainText(missed);

  const energy = async () =>
    Number(await page.getByTestId('student').nth(2).getAttribute('data-energy'));
  await button(ada, await wordOn(ada)).dblclick();
  const desk = (phone, number) =>
    phone.getByRole('button', { name: new RegExp(`^Desk ${number},`) });
  await expect(desk(ada, 3)).toBeEnabled();
  await server.restart();
  await ada.reload();
  await expect(desk(ada, 3)).toBeEnabled();
  await expect(page.getByText('No connection')).toBeHidden();
  const before = await energy();
  await ada.keyboard.press('3');
  await expect(ada.getByTestId('score')).toHaveText('10');
  await expect.poll(energy).toBeGreaterThan(before);

  await button(cy, await wordOn(cy)).click();
  await desk(cy, 1).click();
  await button(bo, 'Next').click();
  await expect(bo.getByTestId('clue')).toBeVisible();
  await endGame(page);
  await expect(page.getByTestId('result')).toContainText('The class gave 2 nudges.');
  const outcome = await page.getByTestId('result').getAttribute('data-outcome');
  for (const phone of phones) await expectOutcome(phone, outcome);
  await expect(page.getByRole('main')).not.toContainText(/Ada|Bo|Cy/);
});

test('Who is this? keeps its faces and names on the host’s device, through her reload', async ({
  page,
  joinAs,
  server,
}) => {
  const sent = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await page.goto('rooms');
  await choose(page, 'Who is this?');
  await expect(page.getByRole('radio', { name: 'Demo class' })).toBeChecked();
  await page.getByText('Who is in').click();
  const switches = page.getByRole('switch');
  const everyone = await page.locator('details[open] label').allTextContents();
  for (let at = 3; at < everyone.length; at++) await switches.nth(at).uncheck();
  await button(page, 'Host a room').click();
  await expect(page.getByRole('alert')).toContainText('needs four people');
  await switches.nth(3).check();
  await page.getByText('Teams, supports and more').click();
  await page.getByRole('switch', { name: 'Move on by itself' }).check();
  await page
    .getByRole('group', { name: 'Number of questions' })
    .getByRole('radio', { name: '1', exact: true })
    .check();
  const code = await hostRoom(page, ['None']);
  const phones = await seatThree(joinAs, code);
  await button(page, 'Start').click();

  const choices = page.getByRole('list', { name: 'Who is this?' }).getByRole('listitem');
  await expect(choices).toHaveCount(4);
  const offered = await choices.allTextContents();
  expect(offered.map((text) => text.split(': ')[1]).sort()).toEqual(everyone.slice(0, 4).sort());
  const photo = await page.locator('main img').getAttribute('src');
  await page.reload();
  await expect(choices).toHaveText(offered);
  await expect(page.locator('main img')).toHaveAttribute('src', photo);

  const shapes = ['Triangle', 'Circle', 'Square'];
  for (const [at, phone] of phones.entries()) await button(phone, shapes[at]).click();
  const name = await page.getByTestId('name').textContent();
  await expect(page.getByTestId('leader')).toHaveCount(0);
  for (const [at, phone] of phones.entries())
    await expectOutcome(phone, offered.includes(`${shapes[at]}: ${name}`) ? 'won' : 'lost');
  await expect(button(page, 'Play again')).toBeVisible({ timeout: 25_000 });

  const stored = readdirSync(server.data).map((file) =>
    readFileSync(join(server.data, file), 'latin1'),
  );
  const heard = [...sent, ...stored].join();
  expect(heard).toContain('"game":"who"');
  for (const person of everyone) expect(heard).not.toContain(person);
  await page.goto('teacher');
  await expect(link(page, 'Host a room')).toBeVisible();
  await expect(page.getByRole('link', { name: code })).toBeHidden();
});

test('a room plays a Greek pack with Greek keys, and says why it cannot scramble one letter', async ({
  page,
  joinAs,
}) => {
  await packRoom(page, 'ω');
  await choose(page, 'Unscramble');
  await button(page, 'Host a room').click();
  await expect(page.getByRole('alert')).toContainText('two different letters');
  const phone = await joinAs(await hostRoom(page, ['Hangman']), 'Ada');
  await button(page, 'Start').click();
  await button(phone, 'Hint').click();
  await expect(phone.getByTestId('clue')).toHaveText('It starts with Ω.');
  await button(phone, 'Ω').click();
  await expect.poll(() => pattern(page)).toBe('Ω');
});

test('sixty players fit the projector by name, and three hundred are counted', async ({ page }) => {
  await page.goto('rooms');
  const code = await hostRoom(page);
  const seats = page.getByTestId('leader');
  const names = ['Alejandro Rodríguez del Bosque', 'Maximiliano', 'Unicornio Invisible'];
  const isCut = ({ scrollHeight, clientHeight, scrollWidth, clientWidth }) =>
    scrollHeight > clientHeight + 2 || scrollWidth > clientWidth + 1;
  await crowd(page, code, names);
  await expect(seats).toHaveCount(names.length);
  for (const count of [12, 24, 40, 60]) {
    await crowd(page, code, Array(count - (await seats.count())).fill(''));
    await expect(seats).toHaveCount(count);
    for (const size of [
      { width: 1024, height: 768 },
      { width: 1280, height: 720 },
    ]) {
      await page.setViewportSize(size);
      const boxes = await seats.evaluateAll((desks) =>
        desks
          .flatMap((desk) => [desk, desk.querySelector('bdi')])
          .map(({ textContent, scrollHeight, clientHeight, scrollWidth, clientWidth }) => ({
            textContent,
            scrollHeight,
            clientHeight,
            scrollWidth,
            clientWidth,
          })),
      );
      expect(boxes.filter(isCut)).toEqual([]);
      await expect(seats.last()).toBeInViewport({ ratio: 1 });
    }
  }
  await crowd(page, code, Array(240).fill(''));
  await expect(page.getByTestId('players')).toHaveText('300');
  await expect(page.getByText(`+${300 - (await seats.count())}`)).toBeInViewport();
  await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
});

test('with storage blocked a room still plays, and offers no report that it could not keep', async ({
  page,
}) => {
  await blockStorage(page);
  await page.goto('rooms');
  const [player] = await crowd(page, await hostRoom(page, ['Spell']), ['Ada']);
  await button(page, 'Start').click();
  await expect.poll(() => player.view.phase).toBe('playing');
  await button(page, 'Reveal').click();
  await endGame(page);
  await expect(page.getByText('Not saving')).toBeVisible();
  await button(page, 'Teacher’s tools').click();
  await expect(button(page, 'Results as CSV')).toBeVisible();
  await expect(link(page, 'See the report')).toBeHidden();
});
