import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdersOf, withCardsFor } from '@/records/classes/answer-cards';
import { cardsFormat } from '@/records/classes/cards-record';
import { newDevice } from '../../support/documents';
import { backUp, get, join, put, putClass, restoreOn } from '../document/support';

const pupils = (...ids) => ids.map((id) => ({ id: String(id) }));
const upTo = (count) => [...Array(count).keys()];
const cardsOf = (claims) => Object.fromEntries(holdersOf(claims));

test('a pupil keeps her card when others come and go, and when she comes back', () => {
  const first = withCardsFor(pupils('ada', 'bo', 'cy'), [], 1);
  const second = withCardsFor(pupils('al', 'cy', 'ada'), first, 2);
  expect(cardsOf(second)).toEqual({ ada: 1, bo: 2, cy: 3, al: 4 });
  expect(withCardsFor(pupils('bo', 'al'), second, 3)).toBe(second);
});

test('the 61st has no card until someone leaves', () => {
  const full = withCardsFor(pupils(...upTo(61)), [], 1);
  expect(holdersOf(full).has('60')).toBe(false);
  const after = holdersOf(withCardsFor(pupils(...upTo(61).filter((id) => id !== 4)), full, 2));
  expect([after.get('60'), after.get('4')]).toEqual([5, undefined]);
});

test('of two devices that gave out one number the first stands, there and in a backup', async () => {
  const [laptop, tablet, restored] = [newDevice(), newDevice(), newDevice()];
  async function give(device, now, ...ids) {
    const { claims } = (await get(device, cardsFormat, 'c')) ?? { claims: [] };
    await put(device, cardsFormat, { id: 'c', claims: withCardsFor(pupils(...ids), claims, now) });
  }
  await putClass(laptop, 'ada');
  await give(laptop, 10, 'ada', 'bo');
  await give(tablet, 20, 'ada', 'cy');
  await join(laptop, tablet);
  // Its clock is behind.
  await give(tablet, 5, 'ada', 'bo', 'cy');
  await join(laptop, tablet);
  await restoreOn(restored, await backUp(laptop));
  for (const device of [laptop, tablet, restored])
    expect(cardsOf((await get(device, cardsFormat, 'c')).claims)).toEqual({ ada: 1, bo: 2, cy: 3 });
});

test('whatever devices have claimed, no card is shared, lost or left unused', () => {
  const claim = fc.record({
    personId: fc.nat(80).map(String),
    card: fc.integer({ min: 1, max: 60 }),
    givenAt: fc.nat(5),
  });
  const claimed = fc.array(claim, { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(claimed, fc.shuffledSubarray(upTo(80)), (claims, ids) => {
      const before = holdersOf(claims);
      const after = holdersOf(withCardsFor(pupils(...ids), claims, 0));
      const cards = ids.flatMap((id) => after.get(String(id)) ?? []);
      expect(holdersOf([...claims].reverse())).toEqual(before);
      expect(new Set(cards).size).toBe(Math.min(ids.length, 60));
      for (const id of ids.map(String).filter((one) => before.has(one)))
        expect(after.get(id)).toBe(before.get(id));
    }),
    { seed: 1 },
  );
});
