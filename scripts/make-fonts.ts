/** Cuts the fonts in `src/shared/ui/fonts` down to the letters that are used: a third of the bytes. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;
const subset = createRequire(import.meta.url)('subset-font') as Subset;

const span = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const COMMON = `${span(0x20, 0x7e)}áéíóúüñÁÉÍÓÚÜÑ¿¡’“”«»…·×`;

/** The signs' face has only the letters of the titles. Any other falls back to the pixel face. */
const WORDS_SIGN = 'WORDSPALABRAS';
const OTHER_SIGNS = [...'NEON RECESS CLASSMATES HEY! WAKE UP! COMPAÑEROS ¡EH! ¡DESPIERTA! 404']
  .filter((letter) => !WORDS_SIGN.includes(letter))
  .join('');

const FONTS = [
  { name: 'text', family: 'atkinson-hyperlegible-next', weight: 400, text: COMMON },
  { name: 'text-bold', family: 'atkinson-hyperlegible-next', weight: 700, text: COMMON },
  { name: 'pixel', family: 'vt323', weight: 400, text: COMMON },
  { name: 'sign', family: 'monoton', weight: 400, text: `${WORDS_SIGN} ` },
  { name: 'sign-rest', family: 'monoton', weight: 400, text: OTHER_SIGNS },
];

/** The plain face spells packs in any language. `plain.css` has these ranges. Andika has no Greek. */
const PLAIN_PARTS = {
  latin: `${COMMON}${span(0xa0, 0xff)}ıŒœʻʼ‘„–—`,
  'latin-ext': span(0x100, 0x259) + span(0x1e00, 0x1e9f),
  vietnamese: `ƠơƯư${span(0x1ea0, 0x1ef9)}`,
  cyrillic: `${span(0x400, 0x45f)}Ґґ`,
};

/** At this size, bold Andika takes about the room of the pixel face. */
const STAND_IN_SCALE = 0.76;

const OPTIONS = {
  targetFormat: 'woff2',
  noHinting: true,
  // Kerning is a third of a cut's bytes, and these faces are spaced widely enough without it.
  keepFeatures: [],
  // The copyright notice and the licence.
  preserveNameIds: [0, 13, 14],
};

const whole = (family: string, part: string, weight: number): Buffer =>
  readFileSync(`node_modules/@fontsource/${family}/files/${family}-${part}-${weight}-normal.woff2`);

async function write(name: string, font: Buffer, text: string): Promise<void> {
  writeFileSync(`src/shared/ui/fonts/${name}.woff2`, await subset(font, text, OPTIONS));
}

/** Does what `size-adjust` would, which Safari lacks before 17: it puts more units in the em. */
async function scaled(font: Buffer, text: string, scale: number): Promise<Buffer> {
  const plain = await subset(font, text, { ...OPTIONS, targetFormat: 'sfnt' });
  const unitsPerEm = plain.readUInt32BE(plain.indexOf('head') + 8) + 18;
  plain.writeUInt16BE(Math.round(plain.readUInt16BE(unitsPerEm) / scale), unitsPerEm);
  return plain;
}

for (const { name, family, weight, text } of FONTS)
  await write(name, whole(family, 'latin', weight), text);

for (const [part, text] of Object.entries(PLAIN_PARTS)) {
  await write(`plain-${part}`, whole('andika', part, 400), text);
  const bold = await scaled(whole('andika', part, 700), text, STAND_IN_SCALE);
  await write(`plain-bold-${part}`, bold, text);
}
