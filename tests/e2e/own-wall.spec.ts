import { button, field, link } from './support/actions';
import { devices } from './support/devices';
import { setHomework, spellAll, spellOne, startAs } from './support/homework';
import { questionOn } from './support/learning';
import { expect, test as base } from './support/test';

const test = base.extend(devices);
const NIGHT_MS = 86_400_000;

/** A word that was missed is unscrambled before it is spelt. */
async function practiseAll(page) {
  do {
    const { card } = await questionOn(page);
    await page.keyboard.type(card.word);
    if (await field(page, 'Your answer').isVisible()) await page.keyboard.press('Enter');
    await button(page, 'Next').click();
    await expect(button(page, 'Next')).toBeHidden();
  } while (await page.getByTestId('summary').isHidden());
}

test('homework and a night light a sign, and the next child sees none of it', async ({
  page,
  device,
}) => {
  const address = await setHomework(page);
  const tablet = await device('');
  const [sign, stars] = [tablet.getByTestId('sign'), tablet.getByTestId('stars')];
  await expect(link(tablet, 'Words')).toBeVisible();
  await expect(tablet.getByRole('navigation', { name: 'For you' })).toBeHidden();

  await tablet.goto(address);
  await startAs(tablet, 'Ada');
  await spellOne(tablet);
  await tablet.goto('');
  await link(tablet, 'Sea, 1 of 2').click();
  await expect(tablet.getByTestId('progress')).toHaveText('1 / 2');
  await tablet.reload();
  await spellAll(tablet, { otter: ['oter'], crab: ['krab'] });
  await expect(field(tablet, 'Result link')).toBeVisible();
  await expect(tablet.getByText('2 new stars')).toBeVisible();
  const herResult = tablet.url();
  await link(tablet, 'Your wall').click();
  await expect(sign).toHaveAttribute('data-due', '0');
  await link(tablet, 'Notebook').click();
  await expect(tablet.getByRole('listitem').getByRole('button', { name: /^Forget/ })).toHaveCount(
    1,
  );

  await tablet.clock.setSystemTime(Date.now() + NIGHT_MS);
  await tablet.goto('');
  await link(tablet, '2 words to light up').click();
  await expect(tablet.getByTestId('progress')).toBeVisible();
  const herPractice = tablet.url();
  await practiseAll(tablet);
  await link(tablet, 'Your wall').click();
  await expect(sign).toHaveAttribute('data-lit', '1');
  await expect(sign).toHaveAttribute('data-due', '0');
  await expect(stars).toHaveText('3');

  await sign.click();
  await field(tablet, 'Fox').check();
  await button(tablet, 'Move').click();
  await button(tablet, 'Empty place 5').click();
  await tablet.reload();
  await expect(button(tablet, 'Fox: Sea')).toBeVisible();

  await tablet.goto(address);
  await expect(button(tablet, 'Result of Ada')).toBeHidden();
  await startAs(tablet, 'Bo');
  await expect(tablet.getByTestId('progress')).toHaveText('0 / 2');
  await tablet.goto(herResult);
  await expect(tablet.getByText('Hello, Bo!')).toBeVisible();
  await expect(tablet.getByTestId('summary')).toBeHidden();
  await tablet.goto('me');
  await expect(stars).toHaveText('0');
  await expect(sign).toBeHidden();
  await tablet.goto('packs');
  await expect(link(tablet, 'Space words')).toBeVisible();
  await expect(link(tablet, 'Sea')).toBeHidden();

  // A new tab does not know who has picked the tablet up.
  await tablet.evaluate(() => sessionStorage.clear());
  await tablet.goto('');
  await expect(button(tablet, 'Bo')).toBeVisible();
  await expect(link(tablet, 'Sea')).toBeHidden();
  await button(tablet, 'Ada').click();
  await link(tablet, 'Ada').click();
  await expect(stars).toHaveText('3');
  await expect(sign).toHaveCount(1);

  await tablet.evaluate(() => sessionStorage.clear());
  for (const hers of [herPractice, 'learn/notebook/print', 'learn/notebook']) {
    await tablet.goto(hers);
    await expect(tablet.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
  }
  await button(tablet, 'Ada').click();
  await expect(link(tablet, 'Notebook')).toHaveAttribute('aria-current', 'page');
  await expect(stars).toHaveText('3');
});
