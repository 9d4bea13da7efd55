import { resolve } from 'node:path';
import { newClass, newPerson } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { MAX_CARDS } from '@/shared/answer-cards/markers';
import { cameraFlags, frameOf, writeFilm } from '../camera-film';
import { openBrowser } from '../find-browser';
import { watchTasks } from './long-tasks';
import { madeUp, madeUpName } from './made-up';
import type { Rig } from './phone';
import { median, repeated, report } from './report';
import { addRecords, stored } from './school-years';

const SCANNING_MS = 5000;

/** The worst case: the largest class at 1080p, in which every card is turned each second. */
export async function benchBoard({ site }: Rig): Promise<void> {
  const cards = Array.from({ length: MAX_CARDS }, (_, at) => at + 1);
  const people = cards.map((card) => newPerson(`${card}`, { given: madeUpName() }));
  const film = resolve('.cache/bench/cards.y4m');
  const allShow = (letter: string) => Object.fromEntries(cards.map((card) => [card, letter]));
  writeFilm(film, [frameOf(allShow('A'), 3), frameOf(allShow('B'), 3)]);

  const browser = await openBrowser(cameraFlags(film));
  try {
    const viewport = { width: 1280, height: 720 };
    const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
    // tsx wraps named functions in this, those that are sent to the page too.
    await page.addInitScript('window.__name = (named) => named');
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await page.goto(`${site}packs/new`);
    const lines = Array.from({ length: 10 }, () => `${madeUp()} - ${madeUp()} ${madeUp()}`);
    await page.getByLabel('Words', { exact: true }).fill(lines.join('\n'));
    await press('Save pack');
    await page.waitForURL(/learn/);
    const pack = page.url().split('/').at(-1);
    await addRecords(page, [stored(classFormat, newClass('hall', 'Hall', people))]);
    await page.goto(`${site}board?pack=${pack}&class=hall`);
    await page.getByRole('radio', { name: 'Answer cards' }).check();
    await press('Start');

    const runs = await repeated(async () => {
      // From the countdown on, so that it takes in the question's first drawing.
      const lengths = await page.evaluateHandle(watchTasks, null);
      await page.waitForTimeout(3000 + SCANNING_MS);
      const longest = Math.max(0, ...(await lengths.jsonValue()));
      await page.getByTestId('answered').getByText(`${MAX_CARDS}`).waitFor();
      await press('Reveal');
      await press('Next');
      return longest;
    });
    const name = `Longest task while the board reads ${MAX_CARDS} cards`;
    report(name, median(runs), 'ms', { atMost: 100 });
  } finally {
    await browser.close();
  }
}
