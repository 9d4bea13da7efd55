// Draws the demo class from Open Peeps (Pablo Stanley, CC0): npx tsx scripts/make-demo-faces.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { createAvatar } from '@dicebear/core';
import * as openPeeps from '@dicebear/open-peeps';
import { optimize } from 'svgo';

type Choice<K extends keyof openPeeps.Options> =
  NonNullable<openPeeps.Options[K]> extends (infer T)[] ? T : never;

type Portrait = readonly [
  head: Choice<'head'>,
  face: Choice<'face'>,
  skin: string,
  hair: string,
  shirt: string,
  background: string,
  glasses?: Choice<'accessories'>,
];

// The order matters: the class list gives odd numbers girls' names and even numbers boys'.
const PORTRAITS: readonly Portrait[] = [
  ['buns', 'cute', 'ae6a3c', '2c1b18', 'ff6ad5', 'ffe14d'],
  ['short4', 'smile', 'ffdbb4', 'd9531e', '2f9e5b', '5fd9ff'],
  ['hijab', 'smile', 'd99a66', '2c1b18', '8a5cf5', 'ffb3dd'],
  ['flatTop', 'smile', 'a06a45', '2c1b18', 'ffe14d', '6ee89a', 'glasses'],
  ['bangs', 'smile', 'ffdbb4', 'f2c14e', '19b8a6', 'b79bff'],
  ['hatBeanie', 'cute', 'edb98a', '2c1b18', '3f7bff', 'ffa14d'],
  ['longCurly', 'smile', 'd08b5b', '2c1b18', 'ffffff', '2fcfc0'],
  ['twists', 'calm', 'b0754b', '2c1b18', '52d67f', 'ff7a7a'],
  ['mediumBangs2', 'smile', 'f5cfa0', 'c93305', 'ff5470', 'c8f055', 'glasses4'],
  ['short5', 'smile', 'f0c596', '2c1b18', 'ffa64d', '6f96ff'],
  ['bun', 'smile', 'b87848', '2c1b18', 'ff4d5e', 'fff1d6'],
  ['mohawk', 'cute', 'ffdbb4', '3ee8ff', '3a3f8f', 'ec7bf5'],
];

function draw([head, face, skin, hair, shirt, background, glasses]: Portrait): string {
  return createAvatar(openPeeps, {
    head: [head],
    face: [face],
    skinColor: [skin],
    headContrastColor: [hair],
    clothingColor: [shirt],
    backgroundColor: [background],
    accessories: glasses ? [glasses] : [],
    accessoriesProbability: glasses ? 100 : 0,
    facialHairProbability: 0,
    maskProbability: 0,
    // Without a size of its own, an SVG cannot be drawn on a canvas in every browser.
    size: 512,
  }).toString();
}

const folder = new URL('../public/demo-class/', import.meta.url);
mkdirSync(folder, { recursive: true });
PORTRAITS.forEach((portrait, index) => {
  const name = `${String(index + 1).padStart(2, '0')}.svg`;
  // Whole units are finer than a pixel: the drawing is 704 wide.
  const { data } = optimize(draw(portrait), { floatPrecision: 0, multipass: true });
  writeFileSync(new URL(name, folder), `${data}\n`);
});
