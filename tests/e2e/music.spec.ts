import type { Page } from '@playwright/test';
import { button, seedSave, startWords } from './support/actions';
import { holdScripts, pressWhileRendering } from './support/early';
import { expect, test } from './support/test';

declare const loudness: () => number;

/** Runs in the page. Puts a meter between the game and the speakers. */
function listen(): void {
  const samples = new Float32Array(32_768);
  let meter: AnalyserNode | undefined;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      meter = new AnalyserNode(this, { fftSize: samples.length });
      meter.connect(this.destination);
      Object.defineProperty(this, 'destination', { value: meter });
    }
  };
  Object.assign(window, {
    loudness() {
      meter?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    },
  });
}

const expectLoudness = (page: Page) => expect.poll(() => page.evaluate(() => loudness()));

test.beforeEach(({ page }) => page.addInitScript(listen));

test('the music is heard in the first game, stops when muted, and comes back', async ({ page }) => {
  await seedSave(page, 'settings', { effects: false });
  await startWords(page, 'banana');
  await expectLoudness(page).toBeGreaterThan(0.005);
  await button(page, 'Sound').click();
  await expectLoudness(page).toBe(0);
  await button(page, 'Sound').click();
  await expectLoudness(page).toBeGreaterThan(0.005);
});

test('the music is heard the first time that it is turned on', async ({ page }) => {
  await seedSave(page, 'settings', { effects: false, sound: false });
  await startWords(page, 'banana');
  await expectLoudness(page).toBe(0);
  await button(page, 'Sound').click();
  await expectLoudness(page).toBeGreaterThan(0.005);
});

test('the music is heard when Play was pressed before the app had come', async ({ page }) => {
  await seedSave(page, 'settings', { effects: false });
  const release = await holdScripts(page);
  await page.goto('words', { waitUntil: 'commit' });
  await button(page, 'Play').click();
  release();
  await expectLoudness(page).toBeGreaterThan(0.005);
});

test('the music is heard when Play was pressed while the app was rendered', async ({ page }) => {
  await seedSave(page, 'settings', { effects: false });
  await pressWhileRendering(page);
  await page.goto('words');
  await expectLoudness(page).toBeGreaterThan(0.005);
});
