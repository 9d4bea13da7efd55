import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { io } from 'socket.io-client';
import { randomBelow } from '@/engine/random';
import { packMarks, type Mark } from '@/records/results/marks';
import { startServer } from '@/server/server';
import { openBrowser } from './find-browser';
import { buildSite } from './site/build-site';

/** Plays the built site, and takes the manual's pictures and the one for link previews. */

const data = mkdtempSync(join(tmpdir(), 'neon-recess-'));
const server = await startServer({
  site: buildSite('.cache/screenshots'),
  data,
  port: 0,
  publicUrl: 'https://games.example.org',
  staffPasscode: 'off',
});
const browser = await openBrowser();

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

async function shoot(
  path: string,
  route: string,
  act?: (page: Page) => Promise<void>,
  viewport = { width: 1280, height: 800 },
): Promise<void> {
  const page = await browser.newPage({ viewport, locale: 'en-GB', serviceWorkers: 'block' });
  const json = [{ word: 'butterfly', hints: ['It starts life as a caterpillar.'] }];
  await page.route('**/word-lists/**', (request) => request.fulfill({ json }));
  await page.goto(`${server.url}/${route}`);
  await page.waitForLoadState('networkidle');
  await act?.(page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({ path });
  await page.close();
}

/** Fictional pupils, who each miss a few words in the usual ways. */
function storeReport(page: Page): Promise<void> {
  const slips = {
    because: 'becuase',
    friend: 'freind',
    island: 'iland',
    rhythm: 'rythm',
    necessary: 'neccesary',
    separate: 'seperate',
    weird: 'wierd',
    knight: 'nite',
  };
  const names = [
    'Amara Nebula',
    'Freya Fizz',
    'Iñaki Rocket',
    'Kofi Waffles',
    'Luna Comet',
    'Priya Prism',
    'Theo Pixel',
  ];
  const now = Date.now();
  const attempts = names.map((name, row) => {
    const marks = Object.values(slips).map((slip, at): Mark => {
      const [chance] = randomBelow(at === 3 || at === 4 ? 3 : 9, row * 8 + at);
      return chance > 1
        ? { grade: 'first', wrong: [] }
        : { grade: chance ? 'later' : 'not-yet', wrong: [slip] };
    });
    return { id: name, name, at: now, marks: [packMarks(marks)] };
  });
  const report = {
    id: 'sample',
    kind: 'room',
    title: 'Week 3 spellings',
    createdAt: now,
    language: 'en',
    words: Object.keys(slips),
    ways: ['spell'],
    attempts,
  };
  return page.evaluate(async (state) => {
    const opening = indexedDB.open('neon-recess');
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction('reports', 'readwrite');
    transaction.objectStore('reports').put({ version: 1, state }, state.id);
    await new Promise((done) => (transaction.oncomplete = done));
  }, report);
}

const dropFooter = (page: Page): Promise<void> =>
  page.locator('footer').evaluate((footer) => footer.remove());

await shoot('public/preview.jpg', '', dropFooter, { width: 1200, height: 630 });
await shoot('docs/images/home.jpg', '', dropFooter);
await shoot('docs/images/words.jpg', 'words', async (page) => {
  await press(page, 'Play');
  for (const letter of 'AIOSNMCETRB') await press(page, letter);
});
await shoot('docs/images/classmates.jpg', 'classmates/demo/hangman', async (page) => {
  for (const letter of 'AEO') await press(page, letter);
});
await shoot('docs/images/wake-up.jpg', 'wake-up/5', async (page) => {
  await press(page, 'Start');
  await page.waitForTimeout(6000);
  await page.keyboard.type('1133557713');
});

const phones = Array.from({ length: 30 }, () => io(server.url, { forceNew: true }));

await shoot('docs/images/room.jpg', 'rooms?host', async (page) => {
  await press(page, 'Host a room');
  const code = await page.getByTestId('room-code').textContent();
  for (const phone of phones) await phone.emitWithAck('join', { code, language: 'en' });
});
await shoot('docs/images/report.jpg', 'data', async (page) => {
  await storeReport(page);
  await page.goto(`${server.url}/reports/sample`);
});

await browser.close();
for (const phone of phones) phone.close();
await server.close();
rmSync(data, { recursive: true });
