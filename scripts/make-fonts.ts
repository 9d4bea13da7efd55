/** Cuts the fonts in `src/app/fonts` down to what English and Spanish need: a third of the bytes. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;
const subset = createRequire(import.meta.url)('subset-font') as Subset;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
const COMMON = `${ASCII}áéíóúüñÁÉÍÓÚÜÑ¿¡’“”«»…·×`;

const FONTS = [
  { name: 'text', family: 'atkinson-hyperlegible-next', weight: 400, text: COMMON },
  { name: 'text-bold', family: 'atkinson-hyperlegible-next', weight: 700, text: COMMON },
  { name: 'pixel', family: 'vt323', weight: 400, text: COMMON },
  { name: 'sign', family: 'monoton', weight: 400, text: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÑ¡!04 ' },
];

for (const { name, family, weight, text } of FONTS) {
  const whole = `node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`;
  const options = {
    targetFormat: 'woff2',
    noHinting: true,
    // Kerning is a third of a cut's bytes, and bold is only for short labels.
    keepFeatures: weight === 700 ? [] : ['kern'],
    // The copyright notice and the licence.
    preserveNameIds: [0, 13, 14],
  };
  writeFileSync(`src/app/fonts/${name}.woff2`, await subset(readFileSync(whole), text, options));
}
