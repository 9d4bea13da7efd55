/** Plays the same journeys in the oldest Firefox that is supported, or in WebKit, and saves pictures. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { WebDriver } from 'selenium-webdriver';
import { startServer } from '@/server/server';
import { buildSite } from '../site/build-site';
import { browserOf, type Browser } from './browser';
import { startFirefox, startWebKit } from './drivers';
import { doHomework, importClass, playGames, playOnTheBoard, playRoom } from './journeys';

const [name, folder = ''] = process.argv.slice(2);
if (name === 'firefox' && !folder) {
  console.error('Usage: npm run firefox -- FOLDER, where FOLDER holds geckodriver and FirefoxApp');
  process.exit(2);
}
if (name === 'webkit' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  console.error('WebKit needs a display. With none, use: xvfb-run npm run webkit');
  process.exit(2);
}

const pictures = `test-results/${name}`;
const data = mkdtempSync(join(tmpdir(), 'neon-recess-'));
const server = await startServer({ site: buildSite('.cache/browsers'), data, port: 0 });
const drivers: WebDriver[] = [];

async function open(size: [number, number]): Promise<Browser> {
  const driver = await (name === 'firefox' ? startFirefox(folder) : startWebKit());
  drivers.push(driver);
  return browserOf(driver, size, pictures);
}

try {
  // Neither browser makes a window any narrower.
  const [wide, narrow] = [await open([1280, 800]), await open([450, 700])];
  for (const browser of [wide, narrow]) {
    await playGames(browser, server.url);
    await importClass(browser, server.url, data);
  }
  await doHomework(wide, narrow, server.url);
  await playOnTheBoard(wide, server.url);
  await playRoom(wide, narrow, server.url);
  const version = (await wide.driver.getCapabilities()).getBrowserVersion();
  console.log(`All of it played in ${name} ${version}. The pictures are in ${pictures}.`);
} finally {
  await Promise.allSettled([...drivers.map((driver) => driver.quit()), server.close()]);
  rmSync(data, { recursive: true });
}
