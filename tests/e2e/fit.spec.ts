import { dealtAs } from '@/engine/rounds/turn';
import { THEMES } from '@/engine/settings';
import { teams } from '@/engine/words/teams';
import { challengeLinkFormat } from '@/games/words/side-games/challenge-link';
import { packLinkFormat } from '@/records/packs/pack-link-format';
import { makeFragment } from '@/shared/sharing/link';
import { es } from '../support/messages';
import {
  button,
  field,
  freeze,
  keysReady,
  saveScore,
  seedSave,
  startLevel,
  startWords,
} from './support/actions';
import { makeClass, person } from './support/classes';
import { meetWords } from './support/learning';
import { hostRoom } from './support/rooms';
import { test as served } from './support/served';
import { writeSaves } from './support/storage';
import { expect, test } from './support/test';

/** Spanish has the longer texts. */
const t = es;
const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1280, height: 800 },
];
const [SMALLEST, , , , PROJECTOR] = SIZES;

/** Each is about as long as the app allows. */
const PERSON = 'María Fernanda Guadalupe de los Ángeles Rodríguez Hernández de la Fuente y Ortiz';
const GROUP = 'Segundo de primaria, grupo B, ciencias naturales con la profesora Luisa Martínez';
const NICKNAME = 'Alejandro Rodríguez del Bosque';
const HINT = 'It sleeps all day in the sun and walks about the house at night. '
  .repeat(5)
  .slice(0, 300);
const TEAMS = ['Owls', NICKNAME, 'Red Foxes', 'Los Tiburones Azules', 'Otters', 'Bees'];

const inSpanish = (page) => seedSave(page, 'settings', { language: t.language, sound: false });

/** Turns or resizes the window around the screen that is open. */
async function atEach(page, sizes, check) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    await test.step(`at ${size.width}x${size.height}`, () => check(size));
  }
}

test.use({ viewport: SMALLEST });

/** Waits until the page is at rest, and keeps a picture of it when pictures are asked for. */
async function look(page, name) {
  await page.evaluate(async () => {
    await document.fonts.ready;
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  });
  if (process.env.SCREENSHOTS) {
    const { width, height } = page.viewportSize();
    await page.screenshot({
      path: test.info().outputPath(`${name}-${width}x${height}.png`),
      animations: 'disabled',
    });
  }
}

const edges = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());

/** The words of a text that are cut off, or split though they are no longer than most surnames. */
function spoiltWords(element) {
  const spoilt = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    let frame = text.parentElement;
    while (frame.parentElement && getComputedStyle(frame).overflowX === 'visible')
      frame = frame.parentElement;
    const box = frame.getBoundingClientRect();
    const cutsBelow = getComputedStyle(frame).overflowY === 'hidden';
    for (const { 0: word, index } of text.textContent.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const isBelow = cutsBelow && (top + bottom) / 2 > box.bottom;
      const isCut = isBelow || left < box.left - 1 || right > box.right + 1;
      if (isCut || (word.length <= 10 && range.getClientRects().length > 1)) spoilt.push(word);
    }
  }
  return spoilt;
}

/** The status bar is left out: it may shorten a name, to leave the game its room. */
async function expectWhole(page, name, text) {
  const places = page
    .getByText(text)
    .and(page.locator(':visible:not(header dd, header dd *, .visually-hidden)'));
  await expect(places.first()).toBeVisible();
  await look(page, name);
  for (const place of await places.all())
    expect.soft(await place.evaluate(spoiltWords), name).toEqual([]);
}

function openChallenge(page, hint) {
  const challenge = { id: 'a', word: 'cat', hint, language: 'en' };
  return page.goto(`challenge#${makeFragment(challengeLinkFormat, challenge)}`);
}

async function playPack(page) {
  const pack = { name: GROUP, language: 'en', entries: [['cat', HINT]] };
  await page.goto(`packs#${makeFragment(packLinkFormat, pack)}`);
  await page.locator('a[href$="/hangman"]').click();
  await meetWords(page);
  await keysReady(page);
}

async function openTeams(page, banked, finished) {
  const names = TEAMS.slice(0, banked.length);
  const dealt = dealtAs('challenge', { word: 'cat', hint: HINT, language: 'en' });
  const game = {
    ...teams.start({ id: 'a', names, wordCount: 6, dealt }),
    number: 2,
    banked,
    finished,
  };
  await page.goto('favicon.svg');
  await writeSaves(page, { teams: JSON.stringify({ version: 1, state: { game, names } }) });
  await page.goto('teams');
}

test.describe('at every size', () => {
  test.beforeEach(({ page }) => inSpanish(page));

  async function expectLargeCode(page, { width, height }) {
    const code = page.getByRole('img', { name: t('QR code') });
    await expect(code).toBeVisible();
    await look(page, 'qr');
    await expect(code).toBeInViewport({ ratio: 0.999 });
    const box = await edges(code);
    expect(box.top).toBeGreaterThanOrEqual(
      (await edges(page.getByRole('dialog').getByRole('heading'))).bottom,
    );
    // All that is spared is the dialog's frame and title, and on a wide screen its other column.
    const across = width < height ? width - 60 : width / 2;
    expect(box.width).toBeGreaterThanOrEqual(Math.min(across, height - 120));
  }

  test('the QR code of a pack is whole and large', async ({ page }) => {
    await playPack(page);
    await page.goto('packs');
    await button(page, t('Share')).click();
    await atEach(page, SIZES, (size) => expectLargeCode(page, size));
  });

  test('the QR code of a challenge sent back is whole and large', async ({ page }) => {
    await openChallenge(page, '');
    await keysReady(page);
    await page.keyboard.type('cat');
    await button(page, t('Challenge back')).click();
    await field(page, t('Word')).fill('dog');
    await button(page, t('Create link')).click();
    await button(page, t('QR code')).click();
    await atEach(page, SIZES, async (size) => {
      // Upright, there is no room beside the form, and the code comes after it.
      if (size.width < size.height)
        await page.getByRole('img', { name: t('QR code') }).scrollIntoViewIfNeeded();
      await expectLargeCode(page, size);
    });
  });

  test('the longest hint covers no header, word or control, and can be read', async ({ page }) => {
    await page.clock.install();
    await openChallenge(page, HINT);
    await keysReady(page);
    await freeze(page);
    await button(page, t('Hint')).click();
    const hint = page.getByText(HINT);
    await atEach(page, SIZES, async () => {
      await look(page, 'hint');
      const box = await edges(hint);
      for (const other of [
        page.locator('header'),
        page.getByTestId('slot').last(),
        page.getByRole('group', { name: /^(Letters|Letras)$/ }),
        button(page, t('Hint')),
      ]) {
        const { left, right, top, bottom } = await edges(other);
        const across = Math.min(right, box.right) - Math.max(left, box.left);
        const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
        expect(Math.min(across, down), String(other)).toBeLessThanOrEqual(0);
      }
      expect(await hint.evaluate(spoiltWords)).toEqual([]);
    });
  });

  test('six teams keep their names, and leave room for the keys', async ({ page }) => {
    await openTeams(page, [10, 200, 30, 40, 50, 60], false);
    await atEach(page, SIZES, async () => {
      await expectWhole(page, 'teams', new RegExp(TEAMS.join('|')));
      await expect(button(page, 'Z')).toBeInViewport({ ratio: 0.99 });
    });
  });
});

test.describe('on the smallest phone, nothing is cut from', () => {
  test('the title of the missing page', async ({ page }) => {
    await inSpanish(page);
    await page.goto('nowhere');
    await expectWhole(page, '404', t('Page not found'));
  });

  test('the names of a class and its people', async ({ page }) => {
    const names = [PERSON, PERSON.replace('María', 'Luisa'), 'Washington Villanueva', 'Bo Sample'];
    const route = await makeClass(page, names, GROUP);
    await expectWhole(page, 'class', GROUP);
    await person(page, PERSON).scrollIntoViewIfNeeded();
    await expectWhole(page, 'gallery', /Guadalupe|Washington/);
    await button(page, `Edit ${PERSON}`).click();
    await expectWhole(page, 'person', PERSON);
    await page.goto('classmates');
    await expectWhole(page, 'classes', GROUP);
    await page.goto(`${route}/pick`);
    await button(page, 'Photo 1').click();
    await expectWhole(page, 'picked', 'Washington');
    await page.goto(`${route}/face-guess`);
    await field(page, 'Name').fill(`Not ${GROUP}`);
    await page.keyboard.press('Enter');
    await expectWhole(page, 'typed', `Not ${GROUP}`);
  });

  test('the name of a pack', async ({ page }) => {
    await inSpanish(page);
    await playPack(page);
    await look(page, 'pack-round');
    await page.goto('packs');
    await expectWhole(page, 'packs', GROUP);
    await button(page, t('Delete {name}', { name: GROUP })).click();
    await expectWhole(page, 'delete', GROUP);
    await button(page, t('Cancel')).click();
    await page.getByRole('link', { name: t('Edit') }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(GROUP);
    await expectWhole(page, 'editor', GROUP);
    await page.goto('teams');
    await expectWhole(page, 'category', GROUP);
  });

  test('a name among the best scores', async ({ page }) => {
    await startWords(page, 'cat');
    await page.keyboard.type('cbdefghijkl');
    await saveScore(page, NICKNAME);
    await page.goto('leaderboard');
    await expectWhole(page, 'scores', NICKNAME);
  });

  served('a nickname in a room', async ({ page, joinAs }) => {
    await inSpanish(page);
    await page.goto('rooms');
    const phone = await joinAs(await hostRoom(page, [], t), NICKNAME);
    await phone.setViewportSize(SMALLEST);
    await expectWhole(phone, 'joined', NICKNAME);
    await button(page, t('Start')).click();
    await keysReady(phone);
    await button(page, t('Teacher’s tools')).click();
    await expectWhole(page, 'host', NICKNAME);
  });
});

test('the face sheet is black on white in every theme', async ({ page }, testInfo) => {
  await makeClass(page, [PERSON, 'Bo Sample'], GROUP);
  await button(page, 'Add a person').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('Faceless');
  await button(page, 'Save').click();
  await expect(person(page, 'Faceless')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  for (const theme of THEMES) {
    await page.locator('html').evaluate((html, to) => (html.dataset.theme = to), theme);
    await look(page, `print-${theme}`);
    if (process.env.SCREENSHOTS)
      for (const printBackground of [true, false])
        await page.pdf({
          path: testInfo.outputPath(`${theme}-${printBackground}.pdf`),
          margin: { top: '1cm', left: '1cm' },
          printBackground,
        });

    // The scheme is what colours the paper itself, margins and all.
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
    const inks = await page.locator('html, body, body :visible').evaluateAll((all) =>
      all.map((element) => {
        const { color, backgroundColor } = getComputedStyle(element);
        return `${color} on ${backgroundColor}`;
      }),
    );
    expect([...new Set(inks)], theme).toEqual(['rgb(0, 0, 0) on rgba(0, 0, 0, 0)']);
  }
});

test('the podium is true to the scores, ties included', async ({ page }) => {
  await inSpanish(page);
  for (const scores of [
    [10, 20],
    [20, 20],
    [10, 40, 30, 20],
    [30, 30, 20, 20],
    [40, 20, 20, 10],
    [60, 40, 50, 40, 40, 40],
    [0, 0, 0, 0, 0, 0],
  ]) {
    await openTeams(page, scores, true);
    await atEach(page, [SMALLEST, PROJECTOR], async () => {
      await expectWhole(page, `podium-${scores.join('-')}`, new RegExp(TEAMS.join('|')));
      const podium = page.getByRole('list', { name: t('Podium') });
      await expect(podium).toBeInViewport({ ratio: 0.999 });
      const floor = (await edges(podium.getByText('1', { exact: true }))).bottom;
      const heights = [];
      for (const [team, score] of scores.entries()) {
        const place = 1 + scores.filter((other) => other > score).length;
        if (place > 3) continue;
        const name = await edges(podium.getByText(TEAMS[team]));
        const step = await edges(podium.getByText(String(place), { exact: true }));
        expect(step.bottom).toBeCloseTo(floor, 0);
        expect(name.bottom).toBeLessThanOrEqual(step.top);
        expect(name.left).toBeGreaterThanOrEqual(step.left);
        expect(name.right).toBeLessThanOrEqual(step.right);
        heights[place] = step.height;
      }
      const downwards = heights.filter(Boolean);
      expect(downwards).toEqual([...new Set(downwards)].toSorted((a, b) => b - a));
    });
  }
});

test('things move as the player chose, or else as the device says', async ({ page }) => {
  await startLevel(page, 1);
  await page.keyboard.type('1');
  for (const [device, chosen, moves] of [
    ['no-preference', null, true],
    ['reduce', null, false],
    ['no-preference', 'reduced', false],
    ['reduce', 'full', true],
  ]) {
    await page.emulateMedia({ reducedMotion: device });
    if (chosen)
      await page.locator('html').evaluate((html, to) => (html.dataset.motion = to), chosen);
    const student = page.getByTestId('student').first().locator('> [data-jolt]').first();
    await expect(student).toHaveCSS('animation-name', moves ? /^(?!none$)/ : 'none');
    await expect(student).toHaveCSS('animation-duration', moves ? '0.2s' : '1e-05s');
    await expect(button(page, 'Menu')).toHaveCSS('transition-duration', moves ? '0.08s' : '0s');
  }
});
