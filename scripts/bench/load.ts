import type { Page } from '@playwright/test';
import { onPhone, type Phone, type Rig } from './phone';
import { median, repeated, report } from './report';

const WORD = '[data-testid=slot]';

/** Runs in the page. Presses Play as soon as it is there, and logs when `goal` has been painted. */
function race(goal: string): void {
  const afterFrame = (act: () => void): number => requestAnimationFrame(() => setTimeout(act));
  const pressed = new Set<Element>();
  const watcher = new MutationObserver(() => {
    const play = [...document.querySelectorAll('button')].find((b) => b.textContent === 'Play');
    if (play && !pressed.has(play)) {
      pressed.add(play);
      afterFrame(() => play.click());
    }
    if (!document.querySelector(goal)) return;
    watcher.disconnect();
    afterFrame(() => console.log('painted', performance.now()));
  });
  watcher.observe(document, { childList: true, subtree: true });
}

async function timeTo(page: Page, address: string, goal: string): Promise<number> {
  await page.addInitScript(race, goal);
  const logged = page.waitForEvent('console', (message) => message.text().startsWith('painted'));
  await page.goto(address, { waitUntil: 'commit' });
  return Number((await logged).text().split(' ')[1]);
}

/** The bytes are those of every request begun by then, headers included, whenever it ends. */
async function coldLoad(phone: Phone, address: string, goal: string) {
  const sizes = new Map<string, number>();
  // An inlined font is reported as a request, but its bytes came in the page.
  phone.tools.on('Network.requestWillBeSent', ({ requestId, request }) => {
    if (!request.url.startsWith('data:')) sizes.set(requestId, 0);
  });
  phone.tools.on(
    'Network.loadingFinished',
    (end) => sizes.has(end.requestId) && sizes.set(end.requestId, end.encodedDataLength),
  );
  await Promise.all([phone.slowCpu(), phone.slowNetwork()]);
  const ms = await timeTo(phone.page, address, goal);
  const begun = [...sizes.keys()];
  await phone.page.waitForTimeout(2000);
  return { ms, kB: begun.reduce((sum, id) => sum + (sizes.get(id) ?? 0), 0) / 1000 };
}

async function secondVisit({ page, slowCpu }: Phone, site: string): Promise<number> {
  await page.goto(`${site}words`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.goto('about:blank');
  await page.context().setOffline(true);
  await slowCpu();
  return timeTo(page, `${site}words`, WORD);
}

/** Megabytes in the caches once a first visit is ready to play offline: as stored, and gzipped. */
async function keptOffline({ page }: Phone, site: string): Promise<[number, number]> {
  await page.goto(site);
  await page.getByText('Ready to play offline.').waitFor();
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const responses = (await Promise.all(all.map((cache) => cache.matchAll()))).flat();
    let [stored, gzipped] = [0, 0];
    for (const response of responses) {
      const file = await response.blob();
      const packed = file.stream().pipeThrough(new CompressionStream('gzip'));
      stored += file.size;
      gzipped += (await new Response(packed).blob()).size;
    }
    return [stored / 1e6, gzipped / 1e6];
  });
}

export async function benchLoad({ browser, site, baseline }: Rig): Promise<void> {
  const runs = await repeated(async () => ({
    empty: await onPhone(browser, (phone) => coldLoad(phone, baseline, 'button')),
    home: await onPhone(browser, (phone) => coldLoad(phone, site, 'footer')),
    word: await onPhone(browser, (phone) => coldLoad(phone, `${site}words`, WORD)),
    again: await onPhone(browser, (phone) => secondVisit(phone, site)),
  }));
  const of = (pick: (run: (typeof runs)[number]) => number): number => median(runs.map(pick));
  const [ms, kB] = [of(({ empty }) => empty.ms), of(({ empty }) => empty.kB)];
  const toWord = of(({ word }) => word.ms);

  report('Baseline: first render', ms, 'ms');
  report('Baseline: bytes', kB, 'kB');
  report(
    'Home screen painted',
    of(({ home }) => home.ms),
    'ms',
    { atMost: 1000, baseline: ms },
  );
  report('/words to a word on screen', toWord, 'ms', { atMost: 2500, baseline: ms });
  report('  over the baseline’s first render', toWord / ms, '×', { atMost: 1.2 });
  report(
    '  bytes until then',
    of(({ word }) => word.kB),
    'kB',
    { atMost: 160, baseline: kB },
  );
  report(
    'Second visit to a word, offline',
    of(({ again }) => again),
    'ms',
    { atMost: 600, baseline: ms },
  );
  const [stored, gzipped] = await onPhone(browser, (phone) => keptOffline(phone, site));
  report('Kept for offline use by a first visit', stored, 'MB', { atMost: 2.5 });
  report('  gzipped', gzipped, 'MB');
}
