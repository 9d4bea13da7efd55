import type { Page } from '@playwright/test';
import type { Grey } from '../../../src/shared/answer-cards/detector/geometry';
import { MAX_CARDS } from '../../../src/shared/answer-cards/markers';
import type { Rig } from '../phone';

const SIZE = 256;
const TEXTS = [
  'A',
  'B',
  '8',
  '回',
  'EXIT',
  'Week 3 Spelling',
  'The quick brown fox jumps over the lazy dog. '.repeat(4),
];

/** The browser decodes the PNG, as Node cannot. */
async function greyOf(page: Page, png: Buffer): Promise<Grey> {
  const pixels = await page.evaluate(
    async ([bytes, size]) => {
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(size, size).getContext('2d');
      context?.drawImage(picture, 0, 0, size, size);
      return context?.getImageData(0, 0, size, size).data.filter((_, at) => at % 4 === 0);
    },
    [new Uint8Array(png), SIZE] as const,
  );
  if (!pixels) throw new Error('No canvas');
  return { width: SIZE, height: SIZE, data: pixels };
}

/** Every card as the game's own page prints it, and some notices. */
export async function printed({
  browser,
  site,
}: Rig): Promise<{ drawings: Grey[]; texts: Grey[] }> {
  const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE * 2 }, locale: 'en' });
  const [drawings, texts]: [Grey[], Grey[]] = [[], []];
  await page.goto(`${site}cards`);
  await page.getByRole('radio', { name: String(MAX_CARDS) }).check();
  await page.emulateMedia({ media: 'print' });
  for (let at = 0; at < MAX_CARDS; at++)
    drawings.push(await greyOf(page, await page.getByTestId('answer-card').nth(at).screenshot()));

  await page.goto('about:blank');
  for (const text of TEXTS)
    for (const frame of [0, 30]) {
      const font = `bold ${200 / Math.sqrt(text.length)}px/1 sans-serif`;
      await page.setContent(
        `<p style="aspect-ratio: 1; border: ${frame}px solid; font: ${font}; overflow: hidden">${text}</p>`,
      );
      texts.push(await greyOf(page, await page.locator('p').screenshot()));
    }
  await page.close();
  return { drawings, texts };
}
