import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '@/engine/deck';

test('every card is dealt once before any returns, and none twice running', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.string(), { minLength: 2, maxLength: 9 }),
      fc.nat(),
      (deck, seed) => {
        let next = null;
        const order = Array.from({ length: deck.length * 4 }, (_, turn) => {
          next = deal(deck, next?.dealt ?? [], next?.card ?? null, seed + turn);
          return next.card;
        });
        for (let lap = 0; lap < order.length; lap += deck.length) {
          expect(order.slice(lap, lap + deck.length).sort()).toEqual(deck.toSorted());
        }
        expect(order.filter((card, index) => card === order[index - 1])).toEqual([]);
      },
    ),
  );
});

test('a deck of one repeats, and an empty one deals nothing', () => {
  expect(deal(['a'], ['a'], 'a', 1)).toEqual({ card: 'a', dealt: ['a'] });
  expect(deal([], [], null, 1)).toBeNull();
});
