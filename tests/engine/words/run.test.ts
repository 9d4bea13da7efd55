import { expect, test } from 'vitest';
import { wordsRun } from '@/engine/words/run';
import { dealt } from '../../support/play';

const start = (word) => wordsRun.start({ id: 'id', toBeat: 0, dealt: word });
const guess = (run, letters) =>
  [...letters].reduce(
    (state, letter) => wordsRun.reduce(state, { type: 'guess', letter, at: 0 }),
    run,
  );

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
    run = run ? wordsRun.reduce(run, { type: 'next', dealt: dealt(word) }) : start(dealt(word));
    for (const [, letters, score] of steps.matchAll(/([a-z]+)(\d+)/g)) {
      run = guess(run, letters);
      expect(wordsRun.view(run).score, `${word} ${letters}`).toBe(Number(score));
    }
  }
  expect(wordsRun.view(run)).toMatchObject(totals);
  expect(wordsRun.view(run).phase).toBe(phase);
});

test.each([
  [[{ level: 'hard' }, { level: 'medium' }, { level: 'hard' }], 'medium'],
  [[{ level: 'easy' }, { level: 'hard' }], 'easy'],
  [[{ timed: false }, {}], null],
  [[{}, { timed: false }, {}], null],
])('a run of %j is ranked on %s', ([first, ...rest], rankedOn) => {
  const run = rest.reduce(
    (state, more) => wordsRun.reduce(guess(state, 'a'), { type: 'next', dealt: dealt('a', more) }),
    start(dealt('a', first)),
  );
  expect(wordsRun.view(run).rankedOn).toBe(rankedOn);
});

const fresh = start(dealt('dog'));
const [lost, retired] = [
  guess(fresh, 'abcefhijkl'),
  wordsRun.reduce(guess(fresh, 'dog'), { type: 'retire' }),
];

test('the next word is allowed only after a win', () => {
  for (const run of [fresh, lost, retired])
    expect(wordsRun.reduce(run, { type: 'next', dealt: dealt('cat') })).toBe(run);
});

test('a run is ended once, and in the middle of a word that shows the answer', () => {
  expect(wordsRun.view(retired).phase).toBe('over');
  for (const run of [lost, retired]) expect(wordsRun.reduce(run, { type: 'retire' })).toBe(run);
  expect(wordsRun.view(wordsRun.reduce(guess(fresh, 'd'), { type: 'retire' }))).toMatchObject({
    phase: 'over',
    score: 10,
    round: { answer: 'dog' },
  });
});
