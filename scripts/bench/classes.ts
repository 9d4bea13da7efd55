import { execFileSync } from 'node:child_process';
import type { Browser, Page } from '@playwright/test';
import { BOARD_SIZE } from '@/engine/ranking';
import { SHARED_BOARDS } from '@/protocol/board-api';
import { scoresFormat } from '@/shared/scores/scores-save';
import { makeSave } from '@/shared/storage/save-format';
import { longestTask, openFrom } from './long-tasks';
import { onPhone, type Phone, type Rig } from './phone';
import { makePhotos } from './photos';
import { report } from './report';

/** Samples the resident memory of all the browser's processes until the result is asked for. */
async function watchMemory(browser: Browser): Promise<() => number> {
  const tools = await browser.newBrowserCDPSession();
  const ids = (await tools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id);
  let peak = 0;
  const timer = setInterval(() => {
    const sizes = String(execFileSync('ps', ['-o', 'rss=', '-p', ids.join()]));
    peak = Math.max(
      peak,
      sizes.split('\n').reduce((sum, kB) => sum + Number(kB), 0),
    );
  }, 200);
  return () => {
    clearInterval(timer);
    return peak / 1000;
  };
}

/** From choosing the files to the saved class on screen. */
async function importPhotos({ browser, site }: Rig, page: Page, paths: string[]) {
  await page.goto(`${site}classmates/new`);
  await page.getByLabel('Class name').fill('Bench');
  const peakMb = await watchMemory(browser);
  const began = performance.now();
  await page.locator('input[type=file]').setInputFiles(paths);
  await page
    .getByTestId('person')
    .nth(paths.length - 1)
    .locator('img')
    .waitFor({ timeout: 600_000 });
  await page.getByRole('button', { name: 'Save class' }).click();
  await page.getByRole('link', { name: 'Face Guess' }).waitFor();
  const seconds = (performance.now() - began) / 1000;
  await page.getByRole('button', { name: 'Close' }).click();
  const { usage = NaN } = await page.evaluate(() => navigator.storage.estimate());
  return { seconds, peakMb: peakMb(), storedMb: usage / 1e6 };
}

function saveFrom(phone: Phone, from: string, name: string): Promise<number> {
  // It may be folded away, and is pressed from inside the page.
  const button = phone.page.getByRole('button', { name, includeHidden: true });
  return longestTask(phone, from, button, () =>
    phone.page.waitForEvent('download', { timeout: 120_000 }),
  );
}

function fullBoards(): string {
  const entries = SHARED_BOARDS.flatMap((board) =>
    Array.from({ length: BOARD_SIZE }, (_, at) => {
      return { id: board + at, board, name: `Player ${at}`, points: at + 1, tiebreak: 0, at };
    }),
  );
  return makeSave(scoresFormat, {
    entries,
    unsaved: [],
    removed: [],
    lastName: '',
    lastBoard: null,
  });
}

export async function benchClasses(rig: Rig): Promise<void> {
  const { browser, site } = rig;
  const noWorker = { serviceWorkers: 'block' } as const;
  const photos = await makePhotos(rig, 300);
  const few = await onPhone(
    browser,
    ({ page }) => importPhotos(rig, page, photos.slice(0, 30)),
    noWorker,
  );
  report('Import of 30 photos of 12 megapixels', few.seconds, 's', { atMost: 15 });
  report('  stored', few.storedMb, 'MB', { atMost: 3 });
  report('  peak memory of the browser', few.peakMb, 'MB');

  await onPhone(
    browser,
    async (phone) => {
      const many = await importPhotos(rig, phone.page, photos);
      report('Import of 300: time over that of 30', many.seconds / few.seconds, '×', {
        atMost: 12,
      });
      report('  peak memory over that of 30', many.peakMb / few.peakMb, '×', { atMost: 2 });

      const classUrl = phone.page.url();
      const link = `a[href$="${new URL(classUrl).pathname}"]`;
      const forClass = await openFrom(phone, `${site}classmates`, link, 'person');
      report('Longest task opening a class of 300', forClass, 'ms', { atMost: 100 });
      const forBackup = await saveFrom(phone, `${site}data`, 'Save a backup');
      report('Longest task saving a backup of 300 photos', forBackup, 'ms', { atMost: 100 });
      const forFile = await saveFrom(phone, classUrl, 'Save as a file');
      report('Longest task saving that class as a file', forFile, 'ms', { atMost: 100 });
      await phone.page.evaluate(
        (text) => localStorage.setItem('neon-recess:scores', text),
        fullBoards(),
      );
      const forBoard = await openFrom(phone, site, 'a[href$=leaderboard]', 'leader');
      report('Longest task opening a full leaderboard', forBoard, 'ms', { atMost: 100 });
    },
    noWorker,
  );
}
