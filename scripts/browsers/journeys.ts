import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { By, Key, until } from 'selenium-webdriver';
import type { Browser } from './browser';

const RESULT = '[data-testid=result]';
const MEETING = '[data-testid=meeting]';
const WORDS = ['otter - It floats on its back.', 'crab - It walks sideways.'];

async function guessToTheEnd({ driver, press, find, look }: Browser, name: string): Promise<void> {
  await press('E');
  await press('A');
  await find('[data-mark]');
  await look(name);
  await driver.actions().sendKeys('ionrstlcudpmhgbywfkvxzjq').perform();
  await find(RESULT);
  await look(`${name}-result`);
}

export async function playGames(browser: Browser, site: string): Promise<void> {
  const { driver, press, find, has, field, look } = browser;
  await driver.get(site);
  await look('home');
  await press('Words');
  await look('lobby');
  await press('Play');
  await guessToTheEnd(browser, 'words');

  await driver.get(`${site}/classmates/demo/hangman`);
  await guessToTheEnd(browser, 'classmates');
  await driver.get(`${site}/classmates/demo/pick`);
  await find('[aria-label="Photo 1"]');
  await look('pick');
  await press('Photo 1');
  await find(RESULT);
  await driver.get(`${site}/classmates/demo/face-guess`);
  await (await field('Name')).sendKeys('Luna', Key.ENTER);
  await find(RESULT);
  await look('face-guess');

  await driver.get(`${site}/wake-up/6`);
  await look('briefing');
  await driver.get(`${site}/wake-up/1`);
  await press('Start');
  await find('[data-mode=active]');
  await look('lesson');
  for (const desk of await driver.findElements(By.css('[data-testid=student]'))) await desk.click();
  // On a busy machine, WebDriver's clicks come too slowly to win by.
  while (!(await has(RESULT))) {
    await driver.actions().sendKeys('1234').perform();
    await driver.sleep(400);
  }
  await find('[data-outcome=won]');
  await look('lesson-result');
  await driver.get(`${site}/me`);
  await look('wall');
}

/** Writes its list in the folder `scratch`. */
export async function importClass(browser: Browser, site: string, scratch: string): Promise<void> {
  const { driver, press, find, look } = browser;
  const list = join(scratch, 'list.csv');
  writeFileSync(list, 'Name,ID\n"Testwell, Ada",192\nBo Sample,512');
  const photos = ['192', '512'].map((id) => resolve(`public/icons/${id}.png`));
  await driver.get(`${site}/classmates/new`);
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

async function spellOne({ driver, find, has, field, press, look }: Browser): Promise<void> {
  await find(`${MEETING}, [data-testid=word]`);
  while (await has(MEETING)) {
    await look('homework-meeting');
    await press('Next');
  }
  const word = await (await find('[data-testid=word]')).getText();
  await look('homework-question');
  await (await field('Your answer')).sendKeys(word, Key.ENTER);
  const result = await find('[data-outcome=won]');
  await look('homework-right');
  await press('Next');
  await driver.wait(until.stalenessOf(result));
}

export async function doHomework(teacher: Browser, pupil: Browser, site: string): Promise<void> {
  await teacher.driver.get(`${site}/packs/new`);
  await (await teacher.field('Pack name')).sendKeys('Sea');
  await (await teacher.field('Words')).sendKeys(WORDS.join(Key.RETURN));
  await teacher.look('pack-editor');
  await teacher.press('Save pack');
  await teacher.find('a[href$=spell]');
  await teacher.look('pack');
  await teacher.press('Set as homework');
  await teacher.look('homework-form');
  await teacher.press('Create homework');

  await pupil.driver.get(await (await teacher.field('Homework link')).getProperty('value'));
  await (await pupil.field('Your name')).sendKeys('Ada Testwell');
  await pupil.look('homework-name');
  await pupil.press('Start');
  for (let left = WORDS.length; left > 0; left--) await spellOne(pupil);
  await pupil.find('[data-testid=handed-in]');
  await pupil.look('homework-handed-in');

  await teacher.driver.navigate().refresh();
  await teacher.find(`[data-testid=pupil][data-right="${WORDS.length}"]`);
  await teacher.look('homework-report');
}

export async function playOnTheBoard(browser: Browser, site: string): Promise<void> {
  const { driver, find, press, look } = browser;
  await driver.get(`${site}/board?pack=starter-space&class=demo`);
  await look('board');
  await press('Start');
  await find('[data-testid=clue]');
  await look('board-question');
  await press('Reveal');
  await driver.actions().sendKeys('1').perform();
  await look('board-teams');

  await driver.get(`${site}/board?pack=starter-space&class=demo`);
  await press('Answer cards');
  await look('board-camera');
  await press('Start');
  await find('[data-testid=answered]');
  await look('board-cards');
  await press('Reveal');
  await look('board-spread');
}

export async function playRoom(host: Browser, player: Browser, site: string): Promise<void> {
  await host.driver.get(`${site}/rooms`);
  await host.press('Host a room');
  await host.find('[data-testid=room-code]');
  await host.look('room-empty');
  const code = await (await host.find('[data-testid=room-code]')).getText();
  await player.driver.get(`${site}/rooms/${code}`);
  await player.press('Join');
  await host.find('[data-testid=leader]');
  await host.look('room-lobby');
  await host.press('Start');
  await guessToTheEnd(player, 'room');
  await host.look('room-host');
}
