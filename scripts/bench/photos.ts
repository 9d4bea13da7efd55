import { existsSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { onPhone, type Rig } from './phone';

const FOLDER = '.cache/bench-photos';
const DIFFERENT = 10;

/** Runs in the page. Blotches of every size and some grain, so that it packs as a photo does. */
function paint(seed: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 4000 });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No canvas');
  const next = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  for (let size = 2000, count = 12; size > 2; size /= 2, count *= 3) {
    for (let blotch = 0; blotch < count; blotch++) {
      pen.fillStyle = `hsl(${next() * 360} 50% ${next() * 100}% / ${size > 500 ? 0.9 : 0.25})`;
      pen.beginPath();
      pen.arc(next() * 3000, next() * 4000, size, 0, 7);
      pen.fill();
    }
  }
  return canvas.toDataURL('image/jpeg', 0.92).split(',')[1] ?? '';
}

/** The paths of 12-megapixel JPEGs, each named after a made-up person. */
export async function makePhotos({ browser }: Rig, count: number): Promise<string[]> {
  mkdirSync(FOLDER, { recursive: true });
  const letter = (at: number): string => String.fromCharCode(65 + (Math.floor(at) % 26));
  const paths = Array.from(
    { length: count },
    (_, at) => `${FOLDER}/${letter(at)}ana ${letter(at / 26)}ample.jpg`,
  );
  await onPhone(browser, async ({ page }) => {
    await page.goto('data:,');
    for (const [at, path] of paths.entries()) {
      if (existsSync(path)) continue;
      if (at < DIFFERENT) writeFileSync(path, await page.evaluate(paint, at + 1), 'base64');
      else linkSync(paths[at % DIFFERENT] ?? '', path);
    }
  });
  return paths;
}
