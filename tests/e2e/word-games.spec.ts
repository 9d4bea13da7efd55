import {
  button,
  deal,
  expectOutcome,
  field,
  keysReady,
  link,
  pattern,
  readLatest,
  readSave,
  seedSave,
  serveWords,
  spell,
  startWords,
} from './support/actions';
import { expect, test } from './support/test';

async function makeChallenge(page, word, hint = '') {
  await field(page, 'Word').fill(word);
  await field(page, 'Hint').fill(hint);
  await button(page, 'Create link').click();
  return field(page, 'Challenge link').inputValue();
}

test('a challenge is played beside a run, and answered with another', async ({ page }) => {
  await startWords(page, 'otter');
  await page.keyboard.type('oz');
  await page.goto('challenge');
  const run = await readSave(page, 'words');
  await field(page, 'Word').fill('123');
  await button(page, 'Create link').click();
  await expect(page.getByRole('alert')).toContainText('at least one letter');
  const address = await makeChallenge(page, 'cat’s eye', '<b>A marble</b>');
  await expect(page.getByText('points at localhost')).toBeVisible();
  await expect(link(page, 'E-mail')).toHaveAttribute('href', /^mailto:.*challenge%23\d+\./);
  await button(page, 'QR code').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();

  await page.goto(address);
  await keysReady(page);
  await page.keyboard.type('cz');
  await page.reload();
  await keysReady(page);
  await page.keyboard.type('atsey');
  await expectOutcome(page, 'won');
  await expect(page.getByTestId('result')).toContainText('<b>A marble</b>');
  await button(page, 'Challenge back').click();
  await page.goto(await makeChallenge(page, 'dog'));
  await expect(page.getByText('solved, 1 miss')).toBeVisible();
  expect(await pattern(page)).toBe('___');
  expect(await readSave(page, 'words')).toEqual(run);

  await page.goto(address.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut short or damaged');
});

test.describe('with a public address', () => {
  test.use({ site: 'configured' });

  test('links use it, and carry no warning', async ({ page }) => {
    await page.goto('challenge');
    expect(await makeChallenge(page, 'dog')).toMatch(
      /^https:\/\/games\.example\.org\/arcade\/challenge#\d+\./,
    );
    await expect(page.getByText('points at localhost')).toBeHidden();
  });
});

test.describe('in Madrid, as the clocks go forward', () => {
  test.use({ timezoneId: 'Europe/Madrid', permissions: ['clipboard-read', 'clipboard-write'] });

  test('the daily word comes once a day, outlasts midnight, and builds a streak', async ({
    page,
  }) => {
    await serveWords(page, 'cat', 'dog');
    await page.clock.install({ time: '2027-03-27T22:50:00Z' });
    await page.goto('daily');
    await keysReady(page);
    await page.keyboard.type('cz');
    await page.clock.fastForward('20:00');
    await page.keyboard.type('at');
    await expectOutcome(page, 'won');
    await deal(page, 'Play today’s word');
    await page.keyboard.type('dog');
    await page.reload();
    await expectOutcome(page, 'won');
    await button(page, 'Copy result').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toContain('28 Mar 2027: solved! 2 days in a row.\n🟩🟩🟩\n');
    expect(shared).not.toMatch(/dog/i);
    await page.clock.fastForward('23:00:00');
    await expect(button(page, 'Play today’s word')).toBeVisible();
  });
});

test('teams take turns through a reload, and end on a podium', async ({ page }) => {
  await serveWords(page, 'cat');
  await page.goto('teams');
  await field(page, 'Team 1').fill('Owls');
  await page.getByRole('group', { name: 'Words for each team' }).getByText('1').click();
  await deal(page, 'Start');
  await page.keyboard.type('cz');
  await page.reload();
  await expect(page.getByTestId('turn')).toHaveText('Rockets');
  await page.keyboard.type('at');
  await deal(page, 'Next word');
  await page.keyboard.type('cat');
  await button(page, 'To the podium').click();
  await expect(page.getByTestId('result')).toContainText('Well done, Rockets!');
  await expect(page.getByRole('list', { name: 'Podium' })).toContainText('90');
});

test('a class sees the gallows in teams only once it is chosen there', async ({ page }) => {
  const figure = page.getByRole('main').locator('[data-figure]');
  await page.goto('teams');
  await deal(page, 'Start');
  await expect(figure).toHaveAttribute('data-figure', 'balloons');
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'Gallows' }).check();
  await page.reload();
  await expect(figure).toHaveAttribute('data-figure', 'gallows');
});

test('one player hides a word for the others', async ({ page }) => {
  await page.goto('teams');
  await expect(field(page, 'Word')).toHaveAttribute('type', 'password');
  await field(page, 'Word').fill('Low-Level 3D');
  await deal(page, 'Hide it and play');
  expect(await pattern(page)).toBe('___-_____3_');
  await page.keyboard.type('lowevd');
  await expectOutcome(page, 'won');
});

test('a missed word is explained, spoken, kept, played again and counted', async ({ page }) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
    speechSynthesis.speak = ({ text }) => (window.spoken = text);
  });
  await startWords(page, 'cat');
  await page.keyboard.type('cbdefghijkl');
  await expect(page.getByTestId('result')).toContainText('cat: Something to guess at.');
  await button(page, 'Say “cat”').click();
  expect(await page.evaluate(() => window.spoken)).toBe('cat');
  await button(page, 'Leave').click();
  await serveWords(page, 'dog');
  await page.goto('notebook');
  await link(page, 'Learn these words').click();
  await link(page, 'Play Hangman').click();
  await keysReady(page);
  await page.keyboard.type('cat');
  await expectOutcome(page, 'won');
  await page.goto('notebook');
  await expect(page.getByText('It is empty.')).toBeVisible();
  await page.goto('statistics');
  await expect(page.getByRole('main')).toContainText(/Words played\s*2\s*Words won\s*1/);
  await expect(page.getByRole('listitem')).toHaveText(['10', /0 \/ 1/, /1 \/ 1/]);
});

test('Spanish words are played on 27 keys under an English interface, from one list', async ({
  page,
}) => {
  await page.goto('words');
  await expect(button(page, 'Play')).toBeVisible();
  await page.getByText('Español').click();
  await page.getByText('Animals', { exact: true }).click();
  await deal(page);
  await expect(page.getByRole('button', { name: /^[A-ZÑ]$/ })).toHaveCount(27);
  await spell(page, (await readLatest(page, 'words')).run.turn.dealt.word);
  await expectOutcome(page, 'won');
  const lists = [];
  page.on('request', (request) => lists.push(...(/word-lists.*/.exec(request.url()) ?? [])));
  await page.reload();
  await deal(page, 'Continue');
  expect(lists).toEqual(['word-lists/es/animals-easy.json']);
});

test('on a phone, each score in a full chart stays on one line', async ({ page }) => {
  const runs = Array.from({ length: 12 }, (_, at) => ({ id: String(at), score: 2450 }));
  await seedSave(page, 'journal', { runs });
  await page.goto('statistics');
  await expect(page.getByRole('listitem')).toHaveCount(12);
  const lines = await page.getByRole('listitem').evaluateAll((bars) =>
    bars.map((bar) => {
      const label = new Range();
      label.selectNodeContents(bar);
      return label.getClientRects().length;
    }),
  );
  expect(lines).toEqual(runs.map(() => 1));
});
