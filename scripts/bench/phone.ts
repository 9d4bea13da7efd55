import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, CDPSession, Page } from '@playwright/test';

/** What every benchmark is given: a browser, and the addresses of the game and of the baseline. */
export interface Rig {
  browser: Browser;
  site: string;
  /** Where the site is built. */
  folder: string;
  baseline: string;
}

export interface Phone {
  page: Page;
  tools: CDPSession;
  slowCpu: () => Promise<unknown>;
  slowNetwork: () => Promise<unknown>;
}

export interface Point {
  x: number;
  y: number;
}

/** How long a finger stays down. */
const TOUCH_MS = 60;

const SLOW_NETWORK = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 1_440_000 / 8,
  uploadThroughput: 675_000 / 8,
};

/** A 360x640 touch screen at twice the density, with nothing stored or cached. */
export async function onPhone<T>(
  browser: Browser,
  use: (phone: Phone) => Promise<T>,
  options: BrowserContextOptions = {},
): Promise<T> {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({
    viewport,
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
    ...options,
  });
  try {
    // tsx wraps named functions in this, those that are sent to the page too.
    await page.addInitScript('window.__name = (named) => named');
    const tools = await page.context().newCDPSession(page);
    await tools.send('Network.enable');
    return await use({
      page,
      tools,
      slowCpu: () => tools.send('Emulation.setCPUThrottlingRate', { rate: 4 }),
      slowNetwork: () => tools.send('Network.emulateNetworkConditions', SLOW_NETWORK),
    });
  } finally {
    await page.close();
  }
}

/** Taps each point in turn at a steady pace, with none of Playwright's checks in the page. */
export async function tapAlong({ tools }: Phone, points: Point[], everyMs = 0): Promise<void> {
  // A finger does not wait for the page, so neither does this until the last tap.
  const sent: Promise<unknown>[] = [];
  const first = performance.now();
  for (const [at, point] of points.entries()) {
    await sleep(Math.max(0, first + at * everyMs - performance.now()));
    sent.push(tools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] }));
    await sleep(TOUCH_MS);
    sent.push(tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
  }
  await Promise.all(sent);
}

export function centresOf(page: Page, selector: string): Promise<Point[]> {
  return page.locator(selector).evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
}
