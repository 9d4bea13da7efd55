import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy } from '@/engine/collections';
import { median, shareOf } from '@/engine/statistics';

test('groups keep every item, and the order of both keys and items', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20)), (items) => {
      const groups = groupBy(items, (item) => item % 3);
      expect([...groups.keys()]).toEqual([...new Set(items.map((item) => item % 3))]);
      for (const [key, group] of groups)
        expect(group).toEqual(items.filter((item) => item % 3 === key));
    }),
    { seed: 1 },
  );
});

test.each([
  [[], 0, 0],
  [[10, 9, 1], 1 / 3, 9],
  [[4, 3, 2, 1], 0.5, 3],
])('of %j, %d are even and the median is %d', (items, even, middle) => {
  expect(shareOf(items, (item) => item % 2 === 0)).toBe(even);
  expect(median(items)).toBe(middle);
});
