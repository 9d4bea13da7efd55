import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { THEMES } from '@/engine/settings';

const css = readFileSync('src/app/styles/tokens.css', 'utf8');
const NEON = ['cyan', 'pink', 'yellow', 'green', 'violet', 'orange', 'red'];
const GROUNDS = ['wall', 'mortar', 'edge', 'panel', 'raised'];

function luminance(rgb) {
  const [r, g, b] = rgb.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(a, b) {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

describe.each(THEMES)('the %s theme', (theme) => {
  const block = css.split(`[data-theme='${theme}'] {`)[1].split('}')[0];
  const colour = Object.fromEntries(
    [...block.matchAll(/--([\w-]+): #(\w{6})/g)].map(([, name, hex]) => [
      name,
      hex.match(/../g).map((byte) => parseInt(byte, 16) / 255),
    ]),
  );
  const least = theme === 'contrast' ? 7 : 4.5;
  const tint = (neon) =>
    colour[neon].map((channel, index) => channel * 0.18 + colour.panel[index] * 0.82);

  test.each(['text', 'muted', ...NEON])('%s reads on every background', (ink) => {
    for (const ground of GROUNDS)
      expect(contrast(colour[ink], colour[ground]), ground).toBeGreaterThanOrEqual(least);
    for (const neon of NEON)
      expect(contrast(colour[ink], tint(neon)), `${neon} tint`).toBeGreaterThanOrEqual(4.5);
  });

  test.each(NEON)('a label reads on a %s button', (neon) => {
    expect(contrast(colour['on-neon'], colour[neon])).toBeGreaterThanOrEqual(least);
  });

  test.each(GROUNDS)('a control’s border shows on %s', (ground) => {
    expect(contrast(colour.line, colour[ground])).toBeGreaterThanOrEqual(3);
  });
});
