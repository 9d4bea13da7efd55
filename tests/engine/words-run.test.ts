import { expect, test } from 'vitest';
import { phaseOf, reduceRun, startRun, totalsOf } from '../../src/engine/words-run';
import { dealt } from '../support/play';

const guess = (run, letters) =>
  [...letters].reduce((state, letter) => reduceRun(state, { type: 'guess', letter, at: 0 }), run);

test.each([
  [
    'A',
    { apple: 'p30 a60 z60 l70 e90', banana: 'a150 qzxw150 n180 b210', dog: 'd220 abcefhijkl220' },
    { score: 220, solved: 2 },
    'over',
  ],
  ['B', { banana: 'b10 a100 n210', dog: 'd220 o240 g270' }, { score: 270, solved: 2 }, 'solved'],
])('recorded run %s', (_, words, totals, phase) => {
  let run = null;
  for (const [word, steps] of Object.entries(words)) {
    run = run
      ? reduceRun(run, { type: 'next', dealt: dealt(word) })
      : startRun('id', dealt(word), 0);
    for (const [, letters, score] of steps.matchAll(/([a-z]+)(\d+)/g)) {
      run = guess(run, letters);
      expect(totalsOf(run).score, `${word} ${letters}`).toBe(Number(score));
    }
  }
  expect(totalsOf(run)).toMatchObject(totals);
  expect(phaseOf(run)).toBe(phase);
});

test.each([
  [[{ level: 'hard' }, { level: 'medium' }, { level: 'hard' }], 'medium'],
  [[{ level: 'easy' }, { level: 'hard' }], 'easy'],
  [[{ timed: false }, {}], null],
  [[{}, { timed: false }, {}], null],
])('a run of %j is ranked on %s', ([first, ...rest], rankedOn) => {
  const run = rest.reduce(
    (state, more) => reduceRun(guess(state, 'a'), { type: 'next', dealt: dealt('a', more) }),
    startRun('id', dealt('a', first), 0),
  );
  expect(totalsOf(run).rankedOn).toBe(rankedOn);
});

test.each([{ type: 'retire' }, { type: 'next', dealt: dealt('cat') }])(
  '$type is allowed only after a win',
  (action) => {
    const fresh = startRun('id', dealt('dog'), 0);
    const retired = reduceRun(guess(fresh, 'dog'), { type: 'retire' });
    for (const run of [fresh, guess(fresh, 'abcefhijkl'), retired])
      expect(reduceRun(run, action)).toBe(run);
    expect(phaseOf(retired)).toBe('over');
  },
);
