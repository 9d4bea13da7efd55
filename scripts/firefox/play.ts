/** Plays the three games, a class import and a room in the oldest Firefox that is supported. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { By, Key } from 'selenium-webdriver';
import { startServer } from '@/server/server';
import { buildSite } from '../site/build-site';
import { openFirefox, PICTURES, type Firefox } from './firefox';

const RESULT = '[data-testid=result]';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npm run firefox -- FOLDER, where FOLDER holds geckodriver and FirefoxApp');
  process.exit(2);
}

const data = mkdtempSync(join(tmpdir(), 'neon-recess-'));
const server = await startServer({ site: buildSite('.cache/firefox'), data, port: 0 });

async function guessToTheEnd({ driver, press, find, look }: Firefox, name: string): Promise<void> {
  await press('E');
  await press('A');
  await find('[data-mark]');
  await look(name);
  await driver.actions().sendKeys('ionrstlcudpmhgbywfkvxzjq').perform();
  await find(RESULT);
  await look(`${name}-result`);
}

async function playGames(firefox: Firefox): Promise<void> {
  const { driver, press, find, field, look } = firefox;
  await driver.get(server.url);
  await look('home');
  await press('Words');
  await look('lobby');
  await press('Play');
  await guessToTheEnd(firefox, 'words');

  await driver.get(`${server.url}/classmates/demo/hangman`);
  await guessToTheEnd(firefox, 'classmates');
  await driver.get(`${server.url}/classmates/demo/pick`);
  await find('[aria-label="Photo 1"]');
  await look('pick');
  await press('Photo 1');
  await find(RESULT);
  await driver.get(`${server.url}/classmates/demo/face-guess`);
  await (await field('Name')).sendKeys('Luna', Key.ENTER);
  await find(RESULT);
  await look('face-guess');

  await driver.get(`${server.url}/wake-up/6`);
  await look('briefing');
  await driver.get(`${server.url}/wake-up/1`);
  await press('Start');
  await find('[data-mode=active]');
  await look('lesson');
  const desks = await driver.findElements(By.css('[data-testid=student]'));
  while ((await driver.findElements(By.css(RESULT))).length === 0) {
    for (const origin of desks)
      await driver.actions().move({ origin, duration: 0 }).click().perform();
  }
  await find('[data-outcome=won]');
  await look('lesson-result');
}

async function importClass({ driver, press, find, look }: Firefox): Promise<void> {
  const list = join(data, 'list.csv');
  writeFileSync(list, 'Name,ID\n"Testwell, Ada",192\nBo Sample,512');
  const photos = ['192', '512'].map((id) => resolve(`public/icons/${id}.png`));
  await driver.get(`${server.url}/classmates/new`);
  await (await find('input[type=file]')).sendKeys([list, ...photos].join('\n'));
  await find('[data-testid=person]:nth-child(2) img');
  await look('import');
  await press('Save class');
  await find('a[href$=face-guess]');
  await find('[data-testid=person]:nth-child(2) img');
  await find('dialog input[type=password]');
  await look('key');
  await press('Done');
  await look('class');
}

async function playRoom(host: Firefox, player: Firefox): Promise<void> {
  await host.driver.get(`${server.url}/rooms`);
  await host.press('Host a room');
  const code = await (await host.find('[data-testid=room-code]')).getText();
  await player.driver.get(`${server.url}/rooms/${code}`);
  await player.press('Join');
  await host.find('[data-testid=leader]');
  await host.look('room-lobby');
  await host.press('Start');
  await guessToTheEnd(player, 'room');
  await host.look('room-host');
}

const [wide, narrow] = [await openFirefox(folder, 1280, 800), await openFirefox(folder, 450, 700)];
try {
  await Promise.all(
    [wide, narrow].map((firefox) => playGames(firefox).then(() => importClass(firefox))),
  );
  await playRoom(wide, narrow);
  const version = (await wide.driver.getCapabilities()).getBrowserVersion();
  console.log(`All of it played in Firefox ${version}. The pictures are in ${PICTURES}.`);
} finally {
  await Promise.allSettled([wide.driver.quit(), narrow.driver.quit(), server.close()]);
  rmSync(data, { recursive: true });
}
