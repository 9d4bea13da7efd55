import { THEMES } from '@/engine/settings';
import { en, es } from '../support/messages';
import { button, seedSave, startWords } from './support/actions';
import { violationsOn } from './support/axe';
import { withOldCss } from './support/old-browser';
import { test as served } from './support/served';
import { expect, test } from './support/test';
import { TOURS } from './support/tours';

/**
 * A tour is walked once in Spanish, whose texts are the longer, and each of its screens is seen in
 * all of these. It is walked in English with the oldest browsers' CSS, at the foot of this file.
 */
const CONDITIONS = [
  { theme: THEMES[1], width: 640, height: 360, fits: true, rules: ['color-contrast'] },
  { theme: THEMES[2], width: 320, height: 568, rules: ['color-contrast', 'target-size'] },
  ...(process.env.SCREENSHOTS
    ? [
        { theme: THEMES[0], width: 1280, height: 800, fits: true },
        { theme: THEMES[1], width: 1920, height: 1080, fits: true },
      ]
    : []),
  { theme: THEMES[0], width: 360, height: 640, fits: true, targets: true },
];
const LANGUAGES = process.env.SCREENSHOTS ? [es, en] : [es];

/** Waits for fonts, and for every animation that will end. */
async function settle() {
  await document.fonts.ready;
  await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
}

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

for (const [tour, walk] of Object.entries(TOURS)) {
  for (const t of LANGUAGES) {
    served(`${tour}, ${t.language}: in each theme and size`, async ({ page, joinAs }, testInfo) => {
      served.slow(Boolean(process.env.SCREENSHOTS));
      await seedSave(page, 'settings', { language: t.language, sound: false });

      async function look(screen) {
        await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toBeAttached();
        for (const { theme, width, height, fits, targets, rules } of CONDITIONS) {
          const name = `${screen} at ${width}`;
          await page.setViewportSize({ width, height });
          await page.evaluate((chosen) => (document.documentElement.dataset.theme = chosen), theme);
          await page.evaluate(settle);
          const { sideways, down, small } = await page.evaluate(measure);
          expect.soft(sideways, `${name} scrolls sideways`).toBe(0);
          if (fits) expect.soft(down, `${name} scrolls down`).toBe(0);
          if (targets) expect.soft(small, `${name} has small controls`).toEqual([]);
          if (process.env.SCREENSHOTS)
            await page.screenshot({
              path: testInfo.outputPath(`${name.replace(/\W/g, '-')}.png`),
              fullPage: true,
            });
          expect.soft(await violationsOn(page, rules), name).toEqual([]);
        }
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

served.describe('with only the CSS of the oldest browsers', () => {
  served.use({ bypassCSP: true });

  for (const [tour, walk] of Object.entries(TOURS)) {
    served(
      `${tour}: every control of a game is in sight and large enough`,
      async ({ page, joinAs }) => {
        await withOldCss(page);
        await seedSave(page, 'settings', { sound: false });
        async function look(name) {
          await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toBeAttached();
          await page.evaluate(settle);
          expect(
            await page
              .locator('html')
              .evaluate((root) => getComputedStyle(root).getPropertyValue('--halo')),
          ).toMatch(/^(transparent|#0000)$/);
          expect
            .soft(await page.evaluate(measure), name)
            .toEqual({ sideways: 0, down: 0, small: [] });
        }
        await walk({ page, t: en, look, joinAs, press: (name) => button(page, name).click() });
      },
    );
  }
});
