/** Cuts the fonts in `src/shared/ui/fonts` down to the letters that are used: a third of the bytes. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;
const subset = createRequire(import.meta.url)('subset-font') as Subset;

const span = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** `fonts.css` and `plain.css` have these ranges. */
const ENGLISH = `${span(0x20, 0x7e)}’“”…·×`;
/** Words offers Español, Français and Português on an English screen. */
const LANGUAGE_NAMES = 'ñçê';
const ACCENTS = `${span(0xa0, 0xff)}ıŒœʼ‘‚„–—`;
const CYRILLIC = `${span(0x400, 0x45f)}Ґґ`;
/** With the letters of Persian, Urdu and Pashto, and the joiners. */
const ARABIC = `${span(0x60c, 0x6d5)}${span(0x6f0, 0x6f9)}\u200C\u200D`;

/** The letters of the English signs travel in their pages. */
const WORDS_SIGN = 'WORDS ';
const OTHER_SIGNS = [...'NEON RECESS CLASSMATES HEY! WAKE UP! 404']
  .filter((letter) => !WORDS_SIGN.includes(letter))
  .join('');
const ANY_SIGN = `${span(0x41, 0x5a)}${span(0xc0, 0xdd)}Œ!¡,-’`;

const PLAIN_PARTS = {
  latin: `${ENGLISH}${ACCENTS}ʻ`,
  'latin-ext': span(0x100, 0x259) + span(0x1e00, 0x1e9f),
  vietnamese: `ƠơƯư${span(0x1ea0, 0x1ef9)}`,
  cyrillic: CYRILLIC,
};

/** At this size, a bold plain face takes about the room of the pixel face. */
const STAND_IN_SCALE = 0.76;

/** `source` is a file of Fontsource: its family, part and weight. */
type Cut = [name: string, source: [string, string, number], text: string, scale?: number];

const TEXT = 'atkinson-hyperlegible-next';

/** A name that ends in `arabic` or `cyrillic` is kept offline only with a language of that script. */
const CUTS: Cut[] = [
  ['text', [TEXT, 'latin', 400], ENGLISH],
  ['text-bold', [TEXT, 'latin', 700], ENGLISH],
  ['text-accents', [TEXT, 'latin', 400], ACCENTS],
  ['text-bold-accents', [TEXT, 'latin', 700], ACCENTS],
  ['text-cyrillic', ['rubik', 'cyrillic', 400], CYRILLIC, 0.95],
  ['text-bold-cyrillic', ['rubik', 'cyrillic', 600], CYRILLIC, 0.95],
  ['text-arabic', ['rubik', 'arabic', 400], ARABIC],
  ['text-bold-arabic', ['rubik', 'arabic', 600], ARABIC],
  ['pixel', ['vt323', 'latin', 400], ENGLISH + LANGUAGE_NAMES],
  ['pixel-accents', ['vt323', 'latin', 400], ACCENTS],
  ['pixel-cyrillic', ['handjet', 'cyrillic', 500], CYRILLIC, 0.92],
  // Not in pixels, where a child could take one joined letter for another.
  ['pixel-arabic', ['baloo-bhaijaan-2', 'arabic', 600], ARABIC, 0.82],
  ['sign', ['monoton', 'latin', 400], WORDS_SIGN],
  ['sign-rest', ['monoton', 'latin', 400], OTHER_SIGNS],
  ['sign-latin', ['monoton', 'latin', 400], ANY_SIGN],
  ['sign-arabic', ['baloo-bhaijaan-2', 'arabic', 700], ARABIC, 1.15],
  ['plain-arabic', ['noto-naskh-arabic', 'arabic', 500], ARABIC, 1.1],
  ['plain-bold-arabic', ['noto-naskh-arabic', 'arabic', 700], ARABIC, STAND_IN_SCALE],
  ...Object.entries(PLAIN_PARTS).flatMap(([part, text]): Cut[] => [
    [`plain-${part}`, ['andika', part, 400], text],
    [`plain-bold-${part}`, ['andika', part, 700], text, STAND_IN_SCALE],
  ]),
];

/** Does what `size-adjust` would, which Safari lacks before 17: it puts more units in the em. */
function scaleBy(scale: number, font: Buffer): void {
  const unitsPerEm = font.readUInt32BE(font.indexOf('head') + 8) + 18;
  font.writeUInt16BE(Math.round(font.readUInt16BE(unitsPerEm) / scale), unitsPerEm);
}

for (const [name, [family, part, weight], text, scale = 1] of CUTS) {
  const options = {
    noHinting: true,
    // Kerning is a third of a cut's bytes, and these faces do without it. Arabic joins by its features.
    keepFeatures: part === 'arabic' ? undefined : [],
    // The copyright notice and the licence.
    preserveNameIds: [0, 13, 14],
  };
  const file = `node_modules/@fontsource/${family}/files/${family}-${part}-${weight}-normal.woff2`;
  const cut = await subset(readFileSync(file), text, { ...options, targetFormat: 'sfnt' });
  scaleBy(scale, cut);
  const packed = await subset(cut, text, { ...options, targetFormat: 'woff2' });
  writeFileSync(`src/shared/ui/fonts/${name}.woff2`, packed);
}
