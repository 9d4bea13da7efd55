import { describe, expect, it } from 'vitest';
import { ANIMAL_SIGNS } from '@/shared/signs/animal-signs';
import { type Drawing, litLengths } from '@/shared/signs/drawing';
import { firstSignFor, SIGN_IDS } from '@/shared/signs/sign-ids';
import { THING_SIGNS } from '@/shared/signs/thing-signs';

describe.each(Object.entries<Drawing>({ ...ANIMAL_SIGNS, ...THING_SIGNS }))('%s', (_, drawing) => {
  it('has two or three colours', () => {
    expect([2, 3]).toContain(new Set(drawing.map(([hue]) => hue)).size);
  });

  it('goes from dark to fully lit, and gains with each of 20 words', () => {
    const totals = Array.from({ length: 21 }, (_, words) =>
      litLengths(drawing, words / 20).reduce((sum, length) => sum + length),
    );
    expect([totals[0], totals[20]]).toEqual([0, drawing.length]);
    expect(totals).toEqual([...new Set(totals)].sort((a, b) => a - b));
  });
});

describe('firstSignFor', () => {
  it('gives a pack the sign that it always had', () => {
    expect(['a', 'week-3', ''].map(firstSignFor)).toMatchInlineSnapshot(`
      [
        "saucer",
        "robot",
        "whale",
      ]
    `);
  });

  it('uses every sign, even for ids that are alike', () => {
    const signs = Array.from({ length: 400 }, (_, index) => firstSignFor(`pack-${index}`));
    expect(new Set(signs)).toEqual(new Set(SIGN_IDS));
  });
});
