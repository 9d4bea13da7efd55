import { button, energies, field, link } from './support/actions';
import { devices } from './support/devices';
import { setHomework, startAs } from './support/homework';
import { answerInLesson } from './support/learning';
import { expect, test as onStaticSite } from './support/test';

const test = onStaticSite.extend(devices);

test('a pack is played by keyboard, through a reload, to a pass', async ({ page, context }) => {
  await page.goto('learn/starter-space');
  await link(page, 'Wake Up').click();
  await button(page, 'Start').click();
  for (let turn = 1; turn <= 20; turn++) {
    await answerInLesson(page, turn, true);
    // The number that answered has not also nudged a desk.
    if (turn === 1) await expect(page.getByTestId('bolts')).toHaveAccessibleName('1 bolt');
    for (let bolts = turn < 3 ? 1 : 2; bolts > 0; bolts--) {
      const all = await energies(page);
      await page.keyboard.press(String(all.indexOf(Math.min(...all)) + 1));
    }
    await page.keyboard.press('Enter');
    if (turn !== 3) continue;
    await page.goto('');
    await link(page, 'Continue').click();
    await button(page, 'Resume').click();
  }
  await expect(page.getByTestId('result')).toContainText('Wide awake!20 of 20 answers right');
  await expect(page.getByTestId('result')).toContainText('1 new star');
  const tab = await context.newPage();
  await tab.goto(page.url());
  await button(tab, 'Continue here').click();
  await expect(button(page, 'Continue here')).toBeVisible();
  await link(tab, 'Leave').click();
  await expect(tab.getByTestId('new-words')).toHaveText('0');
});

test('homework is handed in after a lost lesson, with its first tries', async ({
  page,
  device,
}) => {
  const address = await setHomework(page, async () => {
    await page.getByRole('checkbox', { name: 'Wake Up' }).check();
    await page.getByRole('checkbox', { name: 'Spell' }).uncheck();
  });
  const pupil = await device(address);
  await startAs(pupil, 'Ada');
  await button(pupil, 'Start').click();
  for (let turn = 1; turn <= 20; turn++) {
    await answerInLesson(pupil, turn, turn === 1);
    await pupil.keyboard.press('Enter');
  }
  await expect(pupil.getByTestId('result')).toContainText('Caught napping!');
  await button(pupil, 'Finish homework').click();
  await expect(pupil.getByTestId('summary')).toContainText('Wake Up1 / 2');
  const result = await field(pupil, 'Result link').inputValue();
  await field(page, 'Add results').fill(result);
  await expect(page.getByTestId('pupil')).toHaveAttribute('data-right', '1');
  await expect(page.getByTestId('pupil')).toHaveAttribute('data-asked', '2');
});
