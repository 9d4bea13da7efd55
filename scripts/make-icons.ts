/** Draws the home-screen icons in `public/icons` from the favicon. */
import { readFileSync } from 'node:fs';
import { openBrowser } from './find-browser';

/** `share` is how much of the square the sign takes. A launcher may cut a masked icon to a circle. */
const ICONS = [
  { name: '192', size: 192, share: 1, filled: false },
  { name: '512', size: 512, share: 1, filled: false },
  { name: 'maskable', size: 512, share: 0.76, filled: true },
  { name: 'apple', size: 180, share: 0.94, filled: true },
];

const sign = readFileSync('public/favicon.svg', 'utf8');
const browser = await openBrowser();
for (const { name, size, share, filled } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `margin: ${(size * (1 - share)) / 2}px; line-height: 0; background: ${filled ? '#191340' : 'none'}`;
  await page.setContent(`<!doctype html><body style="${style}">${sign}</body>`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: !filled });
}
await browser.close();
