/** Cuts the fonts in `src/shared/ui/fonts` down to what English and Spanish need: a third of the bytes. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { en } from '../src/shared/i18n/messages';
import { es } from '../src/shared/i18n/messages.es';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;
const subset = createRequire(import.meta.url)('subset-font') as Subset;

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
const COMMON = `${ASCII}áéíóúüñÁÉÍÓÚÜÑ¿¡’“”«»…·×`;

const sites = [en.site, es.site];
const WORDS_SIGN = sites.map(({ games }) => games.words.title.toUpperCase()).join('');
const titles = sites.flatMap(({ name, games }) => [
  name,
  ...Object.values(games).map(({ title }) => title),
]);
const OTHER_SIGNS = [...`${titles.join(' ').toUpperCase()}404`]
  .filter((letter) => !WORDS_SIGN.includes(letter))
  .join('');

const FONTS = [
  { name: 'text', family: 'atkinson-hyperlegible-next', weight: 400, text: COMMON },
  { name: 'text-bold', family: 'atkinson-hyperlegible-next', weight: 700, text: COMMON },
  { name: 'pixel', family: 'vt323', weight: 400, text: COMMON },
  { name: 'sign', family: 'monoton', weight: 400, text: `${WORDS_SIGN} ` },
  { name: 'sign-rest', family: 'monoton', weight: 400, text: OTHER_SIGNS },
];

for (const { name, family, weight, text } of FONTS) {
  const whole = `node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`;
  const options = {
    targetFormat: 'woff2',
    noHinting: true,
    // Kerning is a third of a cut's bytes, and these faces are spaced widely enough without it.
    keepFeatures: [],
    // The copyright notice and the licence.
    preserveNameIds: [0, 13, 14],
  };
  writeFileSync(
    `src/shared/ui/fonts/${name}.woff2`,
    await subset(readFileSync(whole), text, options),
  );
}
