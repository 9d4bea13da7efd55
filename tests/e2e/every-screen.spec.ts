import { THEMES } from '@/engine/settings';
import { en } from '../support/messages';
import { button, seedSave, startWords } from './support/actions';
import { violationsOn } from './support/axe';
import { madeUp, serveMadeUp } from './support/made-up-language';
import { setOldCss } from './support/old-browser';
import { test as served } from './support/served';
import { settle } from './support/settle';
import { expect, test } from './support/test';
import { TOURS } from './support/tours';

/**
 * A tour is walked once, in a made-up language that is long and runs from right to left. Each of its
 * screens is measured in all of these, and read by axe in one. The screens take the themes in turn:
 * `tokens.test.ts` has the contrast of every colour in every theme.
 */
const CONDITIONS = [
  { width: 640, height: 360, fits: true },
  { width: 320, height: 568, axe: true },
  ...(process.env.SCREENSHOTS
    ? [
        { width: 1280, height: 800, fits: true },
        { width: 1920, height: 1080, fits: true },
      ]
    : []),
  { width: 360, height: 640, fits: true, targets: true },
];
const LANGUAGES = { 'made up': madeUp, ...(process.env.SCREENSHOTS && { English: en }) };

function measure() {
  const page = document.documentElement;
  const game = document.querySelector('[data-layout=game]');
  const controls = [...(game?.querySelectorAll('button, a, input, summary') ?? [])].filter(
    (control) => control.checkVisibility() && !control.closest('p, dialog'),
  );
  return {
    sideways: page.scrollWidth - page.clientWidth,
    down: game ? page.scrollHeight - page.clientHeight : 0,
    small: controls
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map((control) => control.outerHTML),
  };
}

async function expectFit(page, name, { fits, targets }) {
  await page.evaluate(settle);
  const { sideways, down, small } = await page.evaluate(measure);
  expect.soft(sideways, `${name} scrolls sideways`).toBe(0);
  if (fits) expect.soft(down, `${name} scrolls down`).toBe(0);
  if (targets) expect.soft(small, `${name} has small controls`).toEqual([]);
}

async function expectFitWithOldCss(page, screen) {
  await page.evaluate(setOldCss, true);
  await expect(page.locator('html')).toHaveCSS('--halo', /^(transparent|#0000)$/);
  await expectFit(page, `${screen} with old CSS`, { fits: true, targets: true });
  await page.evaluate(setOldCss, false);
}

for (const [tour, walk] of Object.entries(TOURS)) {
  for (const [language, t] of Object.entries(LANGUAGES)) {
    served(`${tour}, ${language}: fits and passes axe`, async ({ page, joinAs }, testInfo) => {
      served.slow(Boolean(process.env.SCREENSHOTS));
      await serveMadeUp(page);
      await seedSave(page, 'settings', { language: t.language, sound: false });
      let seen = 0;

      async function look(screen) {
        await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toBeAttached();
        const theme = THEMES[seen++ % THEMES.length];
        await page.evaluate((chosen) => (document.documentElement.dataset.theme = chosen), theme);
        for (const { width, height, axe, ...demands } of CONDITIONS) {
          const name = `${screen} at ${width} in ${theme}`;
          await page.setViewportSize({ width, height });
          await expectFit(page, name, demands);
          if (process.env.SCREENSHOTS)
            await page.screenshot({
              path: testInfo.outputPath(`${name.replace(/\W/g, '-')}.png`),
              fullPage: true,
            });
          if (axe) expect.soft(await violationsOn(page), name).toEqual([]);
        }
        await expectFitWithOldCss(page, screen);
      }

      await walk({ page, t, look, joinAs, press: (name) => button(page, name).click() });
    });
  }
}

test('on a projector, slot letters are 64 px tall or more', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await startWords(page, 'hippopotamus');
  await page.keyboard.type('h');
  const capHeight = await page
    .getByTestId('slot')
    .first()
    .evaluate(async (slot) => {
      await document.fonts.ready;
      const context = document.createElement('canvas').getContext('2d');
      context.font = `${getComputedStyle(slot).fontSize} ${getComputedStyle(slot).fontFamily}`;
      return context.measureText('H').actualBoundingBoxAscent;
    });
  expect(capHeight).toBeGreaterThanOrEqual(64);
});

test('in a window zoomed to 400%, a game scrolls down and nothing is covered or cut off', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 256 });
  async function expectClear(panel) {
    const bar = await page.locator('header').boundingBox();
    const { x, y, width } = await panel.boundingBox();
    expect(y).toBeGreaterThanOrEqual(bar.y + bar.height);
    expect(x).toBeGreaterThanOrEqual(0);
    expect(x + width).toBeLessThanOrEqual(320);
    expect(width).toBeGreaterThan(280);
  }
  await page.goto('wake-up/12');
  await expectClear(page.locator('section', { has: button(page, 'Start') }));
  await startWords(page, 'cat');
  await expectClear(page.getByRole('group', { name: 'Letters' }));
  await page.keyboard.type('cbdefghijkl');
  await page.evaluate(settle);
  await expectClear(page.getByTestId('result'));
});
