import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CELLS, PATTERN, patternOf, turnsOf } from '../src/shared/answer-cards/markers';

/** Which letter is on top of each card, by its number: `{ 1: 'A', 2: 'C' }`. */
export type Held = Record<number, string>;

/** A grey picture, a byte for each pixel. */
export interface Frame {
  width: number;
  height: number;
  pixels: Buffer;
}

const ACROSS = 10;

/** The cards in rows of ten. A `scale` of 1 is 640x360, and 3 is 1080p. */
export function frameOf(held: Held, scale = 1): Frame {
  const [width, height, cell] = [640 * scale, 360 * scale, 6 * scale];
  const pitch = (CELLS + 3) * cell;
  const pixels = Buffer.alloc(width * height, 128);
  for (const [number, letter] of Object.entries(held)) {
    const card = Number(number);
    const pattern = turnsOf(patternOf(card))['ABCD'.indexOf(letter)] ?? [];
    const corner = Math.floor((card - 1) / ACROSS) * pitch * width + ((card - 1) % ACROSS) * pitch;
    for (let y = 0; y < (CELLS + 2) * cell; y++)
      for (let x = 0; x < (CELLS + 2) * cell; x++) {
        const [column, row] = [Math.floor(x / cell) - 2, Math.floor(y / cell) - 2];
        const [least, most] = [Math.min(column, row), Math.max(column, row)];
        const isPattern = least >= 0 && most < PATTERN;
        const isWhite = isPattern ? pattern[row * PATTERN + column] : least < -1 || most > PATTERN;
        pixels[corner + y * width + x] = isWhite ? 220 : 40;
      }
  }
  return { width, height, pixels };
}

/** Shows the frames in turn, for a second each. They are all of one size. */
export function writeFilm(file: string, scenes: Frame[]): void {
  const { width = 0, height = 0 } = scenes[0] ?? {};
  const header = Buffer.from(`YUV4MPEG2 W${width} H${height} F5:1 Ip A1:1 C420jpeg\n`);
  // Two planes, each a quarter of the picture's size, say that it has no colour.
  const noColour = Buffer.alloc((width * height) / 2, 128);
  const frames = scenes.flatMap(({ pixels }) =>
    Array.from({ length: 5 }, () => [Buffer.from('FRAME\n'), pixels, noColour]),
  );
  mkdirSync(dirname(file), { recursive: true });
  // A camera that is on goes on reading the file that it opened.
  writeFileSync(`${file}.new`, Buffer.concat([header, ...frames.flat()]));
  renameSync(`${file}.new`, file);
}

/** Gives Chromium a camera that shows the film over and over. */
export const cameraFlags = (file: string): string[] => [
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${file}`,
];
