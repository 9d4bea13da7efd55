import { newClass, newPerson } from '@/engine/people/people';
import { hostLikePages } from '../../scripts/site/pages-host';
import { button, link } from './support/actions';
import { fakeCamera, printedFrame } from './support/fake-camera';
import { makePack, SEA } from './support/learning';
import { choose } from './support/rooms';
import { writeRecord } from './support/storage';
import { expect, test as base } from './support/test';

/** A static host of its own, to switch off. */
const test = base.extend({
  host: async ({ site }, provide) => {
    const host = await hostLikePages(process.env[`${site.toUpperCase()}_FOLDER`]);
    await provide(host);
    host.close();
  },
  baseURL: ({ host }, provide) => provide(host.url),
});

const camera = fakeCamera('board');
test.use({ ...camera.options, serviceWorkers: 'allow', viewport: { width: 1280, height: 720 } });

/** In the order of their cards. */
const PEOPLE = ['Sam Hill', 'Sam Hill', 'Ada Lane', 'Ben Ode', 'Cy Pike', 'Di Quay'].map(
  (name, at) => newPerson(`p${at + 1}`, { given: name.split(' ')[0], family: name.split(' ')[1] }),
);

/** The letter of the right choice, once the question is open. */
async function rightLetter(page) {
  await expect(button(page, 'Reveal')).toBeVisible();
  const clue = await page.getByTestId('clue').textContent();
  const [word] = SEA.find((line) => line.endsWith(clue)).split(' - ');
  return (await page.getByRole('listitem').filter({ hasText: word }).textContent())[0];
}

test('a class answers with printed cards, offline and through a reload, into the mark book', async ({
  page,
  context,
  host,
}) => {
  await makePack(page);
  const pack = page.url();
  await writeRecord(page, 'classes', 'c', { version: 2, state: newClass('c', '3B', PEOPLE) });
  await page.goto('classmates/c/cards');
  // Cy's card is never in view, and Di is away. Ben lowers his after the reload.
  const [first, later] = [
    { 1: 'A', 2: 'B', 3: 'C', 4: 'D' },
    { 1: 'D', 2: 'C', 3: 'A' },
  ];
  camera.show(await printedFrame(page, first));
  const laterFrame = await printedFrame(page, later);
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === 'activated',
    null,
    {
      timeout: 60_000,
    },
  );
  host.close();
  await context.setOffline(true);

  await page.goto(pack);
  await link(page, 'On the board').click();
  await choose(page, 'Answer cards');
  await choose(page, '3');
  await expect(page.getByText('4 cards in view.')).toBeVisible();
  await button(page, 'Start').dblclick();

  const answered = page.getByTestId('answered');
  const marks = Object.fromEntries([1, 2, 3, 4, 5].map((card) => [card, { right: 0, asked: 0 }]));
  async function reveal(given) {
    const right = await rightLetter(page);
    await expect(answered).toHaveText(String(Object.keys(given).length));
    for (const [card, letter] of Object.entries(given)) {
      marks[card].asked++;
      marks[card].right += Number(letter === right);
    }
    await button(page, 'Reveal').click();
    const counts = [...'ABCD'].map((one) => Object.values(given).filter((it) => it === one).length);
    await expect(page.getByRole('listitem').locator('strong')).toHaveText(counts.map(String));
    await expect(page.getByRole('main')).not.toContainText(/Sam|Ada|Ben|Cy/);
  }

  await button(page, 'Di: no answer yet').click();
  await page.getByRole('switch', { name: 'Away today' }).check();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main').locator('video')).toHaveCount(0);
  await reveal(first);
  await button(page, 'Next').click();

  const byHand = await rightLetter(page);
  await button(page, 'Cy: no answer yet').click();
  await page.keyboard.press(byHand.toLowerCase());
  await expect(answered).toHaveText('5');
  camera.show(laterFrame);
  await page.reload();
  await expect(button(page, 'Di: away')).toBeVisible();
  // The count is the same before and after the three have changed their minds.
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage['neon-recess:board']).state.game.held))
    .toMatchObject({ 1: 3, 2: 2, 3: 0 });
  await reveal({ ...first, ...later, 5: byHand });
  await button(page, 'Next').click();

  await reveal(later);
  await expect(button(page, 'Next')).toBeEnabled();
  await page.keyboard.press('PageDown');
  await expect(link(page, 'See the report')).toBeVisible();
  await page.reload();
  await link(page, 'See the report').click();
  await expect(page.getByTestId('pupil')).toHaveCount(5);

  await page.goto('classmates/c/marks');
  for (const [at, { id }] of PEOPLE.entries()) {
    const { right = 0, asked = 0 } = marks[at + 1] ?? {};
    const row = page.getByTestId('pupil').filter({ has: page.locator(`a[href$="/${id}"]`) });
    await expect(row).toHaveAttribute('data-right', String(right));
    await expect(row).toHaveAttribute('data-asked', String(asked));
  }

  // The register of who is away is the class's own.
  await page.goto('board?class=c');
  await expect(page.getByText('Away today: Di Quay')).toBeVisible();
});

test('the longest quiz question shows all four choices above sixty desks', async ({ page }) => {
  camera.film({});
  const choices = ['first', 'second', 'third', 'fourth'].map(
    (nth) => `The ${nth} says that they gain some energy and then slide past one another`,
  );
  await makePack(page, [
    'Question\tAnswer 1\tAnswer 2\tAnswer 3\tAnswer 4\tCorrect answer',
    `Which pupil best describes what happens to the particles in a solid when it is heated slowly until all of it has melted?\t${choices.join('\t')}\t1`,
  ]);
  await link(page, 'On the board').click();
  await choose(page, 'Answer cards');
  await page.getByLabel('Number of cards').selectOption('60');
  await choose(page, '3');
  // Printing the cards loses none of her choices.
  for (const goBack of [() => page.goBack(), () => link(page, 'Back').click()]) {
    await link(page, 'Print the cards').dblclick();
    await expect(page.getByTestId('answer-card')).toHaveCount(60);
    await goBack();
    await expect(page.getByLabel('Number of cards')).toHaveValue('60');
    await expect(page.getByRole('radio', { name: '3', exact: true })).toBeChecked();
  }
  await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
  await button(page, 'Start').click();
  await expect(button(page, 'Reveal')).toBeVisible();
  for (const choice of choices)
    await expect(page.getByRole('listitem').filter({ hasText: choice })).toBeInViewport({
      ratio: 0.99,
    });
});
