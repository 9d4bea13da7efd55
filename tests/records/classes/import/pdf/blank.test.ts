import { expect, test } from 'vitest';
import { isBlank } from '@/records/classes/import/pdf/blank';

const grey = (tone: number) => [tone, tone, tone];

test.each([
  ['an empty frame', true, () => grey(255)],
  ['a grey silhouette', true, (at: number) => grey(at < 100 ? 170 : 238)],
  ['a black and white photograph', false, grey],
  ['a drawing in ink', false, (at: number) => grey(at < 50 ? 0 : 255)],
  ['anything in colour', false, () => [200, 120, 90]],
])('%s: blank is %s', (_, blank, colourAt) => {
  const pixels = Array.from({ length: 256 }, (_, at) => [...colourAt(at), 255]);
  expect(isBlank(Uint8ClampedArray.from(pixels.flat()))).toBe(blank);
});
