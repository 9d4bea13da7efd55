import { expect, test } from 'vitest';
import { withEntry, qualifies, standings } from '@/engine/ranking';

const entry = (id, points, more = {}) => ({
  id,
  name: id,
  board: 'b',
  points,
  tiebreak: 0,
  at: 0,
  ...more,
});

test.each([
  ['by number, not by text', [entry('low', 90), entry('high', 1000)]],
  [
    'equal points by the tiebreak',
    [entry('low', 5, { tiebreak: 0.5 }), entry('high', 5, { tiebreak: 1, at: 9 })],
  ],
  ['equal scores by who came first', [entry('low', 5, { at: 2 }), entry('high', 5, { at: 1 })]],
])('ranks %s', (_, entries) => {
  expect(standings(entries, 'b').map(({ id }) => id)).toEqual(['high', 'low']);
});

const full = [
  ...Array.from({ length: 100 }, (_, index) => entry(`e${index}`, 10 + index)),
  entry('other', 1, { board: 'c' }),
];

test.each([
  ['nothing scored', entry('new', 0, { board: 'c' }), false],
  ['a game already saved', entry('e5', 15), false],
  ['a saved game that was played on', entry('e5', 500), true],
  ['a tie with the hundredth', entry('new', 10), false],
  ['one more than the hundredth', entry('new', 11), true],
  ['any score on a board with room', entry('new', 1, { board: 'c' }), true],
])('%s qualifies: %j', (_, score, expected) => {
  expect(qualifies(full, score)).toBe(expected);
  expect(withEntry(full, score) !== full).toBe(expected);
});

test('a new score pushes out the hundredth, and leaves other boards alone', () => {
  const entries = withEntry(full, entry('new', 50));
  expect(standings(entries, 'b')).toHaveLength(100);
  expect(entries.map(({ id }) => id)).not.toContain('e0');
  expect(standings(entries, 'c')).toHaveLength(1);
});
