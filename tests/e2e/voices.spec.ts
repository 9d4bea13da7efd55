import config from '../../playwright.config';
import { button, field, link } from './support/actions';
import { bring, file, people, readStore, saveClass } from './support/classes';
import { test } from './support/served';
import { expect } from './support/test';

const { launchOptions } = config.use;
const FAKE_MICROPHONE = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FAKE_MICROPHONE] },
});

test('a pupil records her voice, and is then known by it from the keyboard', async ({ page }) => {
  await page.goto('classmates/new');
  await bring(page, file('7b.csv', 'Name\nZoltana Quibble\nDidi Absent'));
  await expect(people(page)).toHaveCount(2);
  const route = await saveClass(page);
  await expect(link(page, 'Voice Guess')).toBeHidden();
  await page.goto(`${route}/voice`);
  await expect(page.getByText('No greetings yet')).toBeVisible();
  await page.goto(`${route}/collect`);
  await button(page, 'Show the code').click();
  await page.goto(await field(page, 'Profile link').inputValue());

  // One recording stops by itself, and Send is pressed in the middle of the other.
  const [name, greeting] = ['Spoken name', 'Greeting'].map((label) =>
    page.getByRole('group', { name: label }),
  );
  await field(page, 'Your name').fill('Zoltana Quibble');
  await button(greeting, 'Record').click();
  await expect(button(greeting, 'Hear the greeting')).toBeVisible();
  await button(name, 'Record').click();
  await expect(name).toContainText('Speak now');
  // The fake microphone beeps about once a second.
  await page.waitForTimeout(1500);
  await button(page, 'Send').click();
  await expect(page.getByTestId('handed-in')).toBeVisible();

  await page.goto(`${route}/collect?review`);
  await expect(button(page, 'Hear the name')).toBeVisible();
  await button(page, 'Approve').click();
  await link(page, 'Back to the class').click();
  await link(page, 'Voice Guess').click();
  const clue = button(page, 'Hear the greeting');
  await expect(clue).toHaveAttribute('data-playing', 'true');
  await page.reload();
  await expect(field(page, 'Name')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(clue).toHaveAttribute('data-playing', 'true');
  await page.keyboard.type('zoltana\n');
  await expect(page.getByTestId('result')).toHaveAttribute('data-outcome', 'won');
  await expect(button(page, 'Hear the name').locator('..')).toHaveAttribute('data-playing', 'true');

  await page.goto(route);
  await button(page, 'Edit Zoltana Quibble').click();
  await button(page, 'Remove the greeting').click();
  await button(page, 'Save').click();
  await expect.poll(() => readStore(page, 'photos')).toHaveLength(1);
});
