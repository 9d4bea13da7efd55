import { expect } from '@playwright/test';
import { en } from '../../support/messages';
import { button, field, link } from './actions';
import { skipKeyStep } from './key';
import { makePack, meetWords, SEA } from './learning';

/** Sets homework on otter and crab, and gives the pupils' link. */
export async function setHomework(page, choose = async () => {}) {
  await makePack(page, SEA.slice(0, 2));
  await link(page, 'Set as homework').click();
  await choose();
  await button(page, 'Create homework').click();
  const address = await field(page, 'Homework link').inputValue();
  await skipKeyStep(page);
  return address;
}

export async function startAs(page, name, t = en) {
  await field(page, t('Your name')).fill(name);
  await button(page, t('Start')).click();
}

/** Spells the word on screen. `slips` has, by word, what to type the next times that it is asked. */
export async function spellOne(page, slips = {}, t = en) {
  await meetWords(page);
  const word = await page.getByTestId('word').textContent();
  const slip = slips[word]?.shift();
  for (const typed of slip ? [slip, word] : [word]) {
    await field(page, t('Your answer')).clear();
    await page.keyboard.type(typed);
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('result')).toBeVisible();
  }
  await button(page, t('Next')).click();
  await expect(page.getByTestId('result')).toBeHidden();
}

export async function spellAll(page, slips = {}, t = en) {
  do await spellOne(page, slips, t);
  while (await page.getByTestId(/^(word|meeting)$/).isVisible());
}

/** The grid as text: a line for each attempt. */
export function gridOf(page) {
  return page
    .locator('[data-row]')
    .evaluateAll((rows) => rows.map((row) => row.textContent.replace(/\s+/g, ' ')));
}
