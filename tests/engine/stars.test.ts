import fc from 'fast-check';
import { expect, test } from 'vitest';
import { featKey, isRemembered, knowsClass, starsIn } from '@/engine/stars';
import { signLight } from '@/engine/study/sign-light';

const today = { from: 1000, to: 1999 };
const review = (word, reviewedAt, dueAt, more = {}) => ({
  word,
  reviewedAt,
  dueAt,
  missed: false,
  card: { phase: 1 },
  ...more,
});

test.each([
  ['a new word', undefined, 'unaided', false],
  ['a word that was seen earlier today', review('a', 1000), 'unaided', false],
  ['yesterday’s word, picked from four', review('a', 999), 'helped', false],
  ['yesterday’s word, missed', review('a', 999), 'missed', false],
  ['yesterday’s word, with no help', review('a', 999), 'unaided', true],
])('a star for %s', (_, before, recall, earns) =>
  expect(isRemembered(before, recall, today.from)).toBe(earns),
);

test('most of the stars of a week’s homework come from remembering its words', () => {
  const words = Array.from({ length: 10 }, (_, at) => featKey('word', `en ${at}`));
  expect([starsIn(words), starsIn([featKey('homework', 'a'), featKey('pack', 'a')])]).toEqual([
    10, 5,
  ]);
});

test.each([
  [3, 3, false],
  [4, 5, true],
  [23, 30, false],
  [24, 30, true],
])('%i names of %i', (right, faces, knows) => expect(knowsClass(right, faces)).toBe(knows));

const entries = ['a', 'b'].map((word) => ({ word, hint: '' }));
const known = { card: { phase: 2 } };

test.each([
  ['nothing has been met', [], { lit: 0, due: 0, brightness: 1, isLearnt: false }],
  [
    'both were right today',
    [review('a', 1100, 1200), review('b', 1100, 1200)],
    { lit: 1, due: 0, brightness: 1, isLearnt: false },
  ],
  [
    'one was missed today',
    [review('a', 1100, 1101, { missed: true })],
    { lit: 0, due: 0, brightness: 1, isLearnt: false },
  ],
  [
    'one of two has fallen due',
    [review('a', 10, 1999, known), review('b', 10, 2000, known)],
    { lit: 1, due: 1, brightness: 0.5, isLearnt: true },
  ],
  [
    'a due word has left the pack',
    [review('gone', 10, 20)],
    { lit: 0, due: 0, brightness: 1, isLearnt: false },
  ],
])('a sign when %s', (_, reviews, light) =>
  expect(signLight(entries, reviews, today)).toEqual(light),
);

test('a sign is never more than lit, nor less than dim', () => {
  const anyReview = fc.tuple(
    fc.constantFrom('a', 'b', 'c'),
    fc.nat(3000),
    fc.nat(3000),
    fc.record({ missed: fc.boolean() }),
  );
  fc.assert(
    fc.property(fc.array(anyReview), (all) => {
      const { lit, brightness } = signLight(
        entries,
        all.map((one) => review(...one)),
        today,
      );
      expect([lit, brightness].every((share) => share >= 0 && share <= 1)).toBe(true);
    }),
  );
});
