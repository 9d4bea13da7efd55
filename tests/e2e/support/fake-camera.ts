import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import base from '../../../playwright.config';
import { CELLS, PATTERN, patternOf, turnsOf } from '../../../src/shared/answer-cards/markers';

const [WIDTH, HEIGHT, CELL, ACROSS] = [640, 360, 6, 10];
const PITCH = (CELLS + 3) * CELL;

/** Which letter is on top of each card, by its number: `{ 1: 'A', 2: 'C' }`. */
type Held = Record<number, string>;

function frameOf(held: Held): Buffer {
  // Luma, then two planes of a quarter of its size that say it has no colour.
  const frame = Buffer.alloc(WIDTH * HEIGHT * 1.5, 128);
  for (const [number, letter] of Object.entries(held)) {
    const card = Number(number);
    const pattern = turnsOf(patternOf(card))['ABCD'.indexOf(letter)];
    const corner = Math.floor((card - 1) / ACROSS) * PITCH * WIDTH + ((card - 1) % ACROSS) * PITCH;
    for (let y = 0; y < (CELLS + 2) * CELL; y++)
      for (let x = 0; x < (CELLS + 2) * CELL; x++) {
        const [column, row] = [x, y].map((pixel) => Math.floor(pixel / CELL) - 2);
        const [least, most] = [Math.min(column, row), Math.max(column, row)];
        const isPattern = least >= 0 && most < PATTERN;
        const isWhite = isPattern ? pattern[row * PATTERN + column] : least < -1 || most > PATTERN;
        frame[corner + y * WIDTH + x] = isWhite ? 220 : 40;
      }
  }
  return frame;
}

/**
 * Options for `test.use`, at the top of a file, that give Chromium a camera, and the means to say
 * what it films. Chromium opens the file each time that a page opens the camera, so a change shows
 * after a reload. Several `Held` are shown in turn, for a second each, over and over.
 */
export function fakeCamera(name: string) {
  const file = resolve(`.cache/e2e/cameras/${name}-${process.pid}.y4m`);
  const { launchOptions } = base.use;
  const args = [
    ...launchOptions.args,
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${file}`,
  ];

  function film(...scenes: Held[]): void {
    const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\n`);
    const frames = scenes.flatMap((held) => Array(5).fill([Buffer.from('FRAME\n'), frameOf(held)]));
    mkdirSync(dirname(file), { recursive: true });
    // A camera that is on goes on reading the file that it opened.
    writeFileSync(`${file}.new`, Buffer.concat([header, ...frames.flat()]));
    renameSync(`${file}.new`, file);
  }
  return { options: { launchOptions: { ...launchOptions, args } }, film };
}
