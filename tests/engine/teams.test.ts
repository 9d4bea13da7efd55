import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as hangman from '../../src/engine/hangman';
import { reduceTeams, startTeamGame, teamStandings, teamToPlay } from '../../src/engine/teams';
import { dealt } from '../support/play';

const word = (text) => dealt(text, { timed: false });
const start = (teams = 3, words = 2) =>
  startTeamGame('id', [...'ABCDEF'].slice(0, teams), words, word('otter'));
const guess = (game, letters) =>
  [...letters].reduce((state, letter) => reduceTeams(state, { type: 'guess', letter }), game);
const scores = (game) => teamStandings(game).map(({ score }) => score);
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
  expect([teamToPlay(game), scores(game)]).toEqual([team, expected]);
});

test('the next team opens the next word, and points carry over', () => {
  const solved = guess(start(), 'ozter');
  const second = reduceTeams(solved, next);
  expect([teamToPlay(second), scores(second)]).toEqual([1, scores(solved)]);
});

test('no word follows an unfinished word, the last word or the podium', () => {
  const last = guess(start(2, 1), 'oter');
  const finished = reduceTeams(guess(start(), 'oter'), { type: 'finish' });
  for (const game of [start(), last, finished]) expect(reduceTeams(game, next)).toBe(game);
});

test('equal scores share a place', () => {
  expect(teamStandings(guess(start(), 'oze')).map(({ place }) => place)).toEqual([1, 1, 3]);
});

test('the teams share exactly the points of the round', () => {
  const letters = fc.array(fc.constantFrom(...'oterzqxabcdfgh'));
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), letters, (teams, typed) => {
      const game = guess(start(teams), typed);
      expect(scores(game).reduce((a, b) => a + b)).toBe(hangman.view(game.turn.round).points);
    }),
    { seed: 1 },
  );
});
