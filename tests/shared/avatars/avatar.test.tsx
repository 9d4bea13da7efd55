import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Avatar } from '@/shared/avatars/avatar';
import { CHOICES, PARTS, placeIn, studentOf, withChoice } from '@/shared/avatars/avatar-code';
import { HATS, PETS, SHADES } from '@/shared/avatars/wardrobe';

const drawn = (code) => renderToStaticMarkup(<Avatar code={code} />);

test.each(PARTS)('each choice of %s is kept in the code, and drawn differently', (part) => {
  const codes = CHOICES[part].map((_, place) => withChoice('1111111', part, place));
  expect(codes.map((code) => placeIn(code, part))).toEqual([...CHOICES[part].keys()]);
  expect(new Set(codes.map(drawn)).size).toBe(codes.length);
});

test('a code keeps its meaning', () => {
  expect(studentOf('5242394')).toMatchObject({
    skin: '#7d4a2d',
    scarf: true,
    hair: '#ffd058',
    shades: SHADES.starry,
    hat: HATS.crown,
    pet: PETS.dragon,
  });
});

test('what a later version put in a code is drawn plainly, and outlives a change', () => {
  expect(drawn('11111z1k')).toBe(drawn('1111101'));
  expect(withChoice('11111z1k', 'skin', 4)).toBe('41111z1k');
});

test('any text can be drawn', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (code) => {
      expect(drawn(code)).toMatch(/^<svg aria-hidden="true"/);
      expect(drawn(code)).not.toMatch(/undefined|NaN/);
    }),
  );
});
