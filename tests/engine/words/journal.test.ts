import { expect, test } from 'vitest';
import { noteRun, noteTurn, RECENT_RUNS } from '@/engine/words/journal';
import { dealt, guessedTurn } from '../../support/play';

const EMPTY = { tallies: [], bestStreak: 0, runs: [], notebook: [] };
const turn = (word, letters) => guessedTurn({ dealt: dealt(word) }, letters);
const missed = (word) => turn(word, 'bfhijklmnp');

test('a missed word is in the notebook once, until it is solved', () => {
  const before = [missed('cat'), missed('dog'), missed('cat')].reduce(noteTurn, EMPTY);
  expect(before.notebook.map(({ word }) => word)).toEqual(['cat', 'dog']);
  expect(noteTurn(before, turn('cat', 'cat'))).toMatchObject({
    notebook: [{ word: 'dog' }],
    tallies: [{ source: 'dictionary', played: 4, won: 1 }],
    bestStreak: 3,
  });
});

test('only the latest runs are kept, each once', () => {
  const runs = Array.from({ length: 20 }, (_, score) => ({ id: String(score), score }));
  expect([...runs, runs[19]].reduce(noteRun, EMPTY).runs).toEqual(runs.slice(-RECENT_RUNS));
});
