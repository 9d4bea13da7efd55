import type { Page } from '@playwright/test';
import { resultLink } from '@/features/homework/links';
import { sealResult } from '@/features/homework/result';
import { assignmentFormat } from '@/records/homework/formats';
import type { Assignment } from '@/records/homework/homework-record';
import { fingerprintOf } from '@/shared/boxes/box-keys';
import { parseFragment } from '@/shared/sharing/link';
import { longestTask, openFrom } from './long-tasks';
import { madeUp, madeUpName, markFor } from './made-up';
import { onPhone, type Rig } from './phone';
import { report } from './report';

const PUPILS = 200;
const WORDS = 50;

/** Of ten pupils, one gives a first name alone and one mistypes. */
function asTyped(name: string, at: number): string {
  return at % 10 === 0 ? name.slice(0, 6) : at % 10 === 1 ? name.slice(0, -1) : name;
}

async function setHomework(page: Page, site: string, names: string[]): Promise<Assignment> {
  const press = (name: string): Promise<void> => page.getByRole('button', { name }).click();
  await page.goto(`${site}classmates/new`);
  await page.getByLabel('Class name').fill('Bench');
  const buffer = Buffer.from(['Name', ...names].join('\n'));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await page.getByTestId('person').first().waitFor();
  await press('Save class');
  await page.waitForURL(/classmates\/\w{14}$/);
  await press('Close');

  await page.goto(`${site}packs/new`);
  await page.getByLabel('Pack name').fill('Fifty');
  const lines = Array.from({ length: WORDS }, (_, at) => `${madeUp()} - The clue of word ${at}.`);
  await page.getByLabel('Words', { exact: true }).fill(lines.join('\n'));
  await press('Save pack');
  await page.getByRole('link', { name: 'Set as homework' }).click();
  for (const way of ['Spell', 'Unscramble', 'Match', 'Hangman'])
    await page.getByRole('checkbox', { name: way }).check();
  await page.getByRole('checkbox', { name: 'Bench' }).check();
  await press('Create homework');
  const { hash } = new URL(await page.getByLabel('Homework link').inputValue());
  const assignment = parseFragment(assignmentFormat, hash);
  if (assignment instanceof Error) throw assignment;
  return assignment;
}

/** Every pupil of a class of 200 has played 50 words in four ways. */
export function benchHomework({ browser, site }: Rig): Promise<void> {
  return onPhone(
    browser,
    async (phone) => {
      const { page } = phone;
      const names = Array.from({ length: PUPILS }, () => `${madeUpName()} ${madeUpName()}`);
      const { list, ways, publicKey } = await setHomework(page, site, names);
      const homeworkId = fingerprintOf(publicKey);
      const links = names.map((name, at) => {
        const marks = ways.map(() => list.entries.map(({ word }) => markFor(word)));
        const sealed = sealResult({ id: `${at}`, name: asTyped(name, at), at }, marks, publicKey);
        return resultLink(site, { homeworkId, sealed });
      });
      await page.getByLabel('Add results').fill(links.join('\n'));
      await page
        .getByTestId('pupil')
        .nth(PUPILS - 1)
        .waitFor();

      const size = `${PUPILS} × ${list.entries.length}`;
      const link = `a[href$="${homeworkId}"]`;
      const opening = await openFrom(phone, `${site}teacher`, link, 'pupil', PUPILS);
      report(`Longest task opening a report of ${size}`, opening, 'ms', { atMost: 100 });
      const match = page.getByRole('radio', { name: 'Match' });
      const switching = await longestTask(phone, page.url(), match, () =>
        page.waitForTimeout(4000),
      );
      report('  showing another way to play', switching, 'ms', { atMost: 100 });
    },
    { serviceWorkers: 'block' },
  );
}
