import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman } from '@/engine/rounds/hangman';
import { teams } from '@/engine/words/teams';
import { dealt } from '../../support/play';

const word = (text) => dealt(text, { timed: false });
const start = (count = 3, words = 2) =>
  teams.start({
    id: 'id',
    names: [...'ABCDEF'].slice(0, count),
    wordCount: words,
    dealt: word('otter'),
  });
const guess = (game, letters) =>
  [...letters].reduce((state, letter) => teams.reduce(state, { type: 'guess', letter }), game);
const scores = (game) => teams.view(game).standings.map(({ score }) => score);
const next = { type: 'next', dealt: word('cat') };

test.each([
  ['', 0, [0, 0, 0]],
  ['oe', 0, [30, 0, 0]],
  ['oz', 1, [10, 0, 0]],
  ['ozzz', 1, [10, 0, 0]],
  ['ozerq', 2, [10, 30, 0]],
  ['zqxo', 0, [10, 0, 0]],
])('after "%s" it is team %i to play, with scores %j', (letters, team, expected) => {
  const game = guess(start(), letters);
  expect([teams.view(game).toPlay.id, scores(game)]).toEqual([team, expected]);
});

test('the next team opens the next word, and points carry over', () => {
  const solved = guess(start(), 'ozter');
  const second = teams.reduce(solved, next);
  expect([teams.view(second).toPlay.id, scores(second)]).toEqual([1, scores(solved)]);
});

test('no word follows an unfinished word, the last word or the podium', () => {
  const last = guess(start(2, 1), 'oter');
  const finished = teams.reduce(guess(start(), 'oter'), { type: 'finish' });
  for (const game of [start(), last, finished]) expect(teams.reduce(game, next)).toBe(game);
});

test('equal scores share a place', () => {
  expect(teams.view(guess(start(), 'oze')).standings.map(({ place }) => place)).toEqual([1, 1, 3]);
});

test('the teams share exactly the points of the round', () => {
  const letters = fc.array(fc.constantFrom(...'oterzqxabcdfgh'));
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), letters, (count, typed) => {
      const game = guess(start(count), typed);
      expect(scores(game).reduce((a, b) => a + b)).toBe(hangman.view(game.turn.round).points);
    }),
    { seed: 1 },
  );
});
