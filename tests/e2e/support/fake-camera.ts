import { resolve } from 'node:path';
import base from '../../../playwright.config';
import { cameraFlags, frameOf, writeFilm, type Held } from '../../../scripts/camera-film';

/** A frame of the cards as the open print page draws them, each turned and a little askew. */
export async function printedFrame(page, held: Held) {
  const cards = [];
  for (const [card, letter] of Object.entries(held)) {
    const printed = page.getByRole('img', { name: `Card ${card}`, exact: true });
    cards.push({ png: [...(await printed.screenshot())], turns: 'ABCD'.indexOf(letter) });
  }
  const size = { width: 640, height: 360 };
  const grey = await page.evaluate(
    async ({ cards, width, height }) => {
      const paint = new OffscreenCanvas(width, height).getContext('2d');
      paint.fillStyle = 'grey';
      paint.fillRect(0, 0, width, height);
      for (const [at, { png, turns }] of cards.entries()) {
        paint.setTransform(1, 0, 0, 1, 80 + 160 * (at % 4), 90 + 170 * Math.floor(at / 4));
        paint.rotate(0.1 - (turns * Math.PI) / 2);
        paint.drawImage(
          await createImageBitmap(new Blob([new Uint8Array(png)])),
          -50,
          -50,
          100,
          100,
        );
      }
      const { data } = paint.getImageData(0, 0, width, height);
      return data.filter((_, at) => at % 4 === 0).join();
    },
    { cards, ...size },
  );
  return { ...size, pixels: Buffer.from(grey.split(',').map(Number)) };
}

/**
 * Options for `test.use`, at the top of a file, that give Chromium a camera, and the means to say
 * what it films. Chromium opens the file each time that a page opens the camera, so a change shows
 * after a reload. Several `Held` are shown in turn, for a second each, over and over.
 */
export function fakeCamera(name: string) {
  const file = resolve(`.cache/e2e/cameras/${name}-${process.pid}.y4m`);
  const { launchOptions } = base.use;
  const args = [...launchOptions.args, ...cameraFlags(file)];
  const show = (...frames) => writeFilm(file, frames);
  const film = (...scenes: Held[]) => show(...scenes.map((held) => frameOf(held)));
  return { options: { launchOptions: { ...launchOptions, args } }, film, show };
}
