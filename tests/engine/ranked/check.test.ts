import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWithinRate } from '@/engine/rate';
import { replayWakeUp } from '@/engine/wake-up/ranked-check';
import { rankedEntry } from '@/engine/words/ranked';
import { replayWords } from '@/engine/words/ranked-check';
import { tapsFor, wordLog } from '../../server/support/logs';

const entries = ['apple', 'banana', 'dog'].map((word) => ({ word, hints: [] }));
const dealt = (seed, length) =>
  Array.from({ length }, (_, index) => rankedEntry(entries, seed, index).word);
const inOrder = [...Array(99).keys()].find((seed) => dealt(seed, 3).join() === 'apple,banana,dog');

test('no word returns until the list is used up, and none comes twice running', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const words = dealt(seed, 7);
      expect(new Set(words.slice(0, 3)).size).toBe(3);
      expect(words.filter((word, index) => word === words[index + 1])).toEqual([]);
    }),
  );
});

const recordedRun = ['pazle', 'aqzxwnb', 'dabcefhijkl'].map((letters) => wordLog(letters));
const [apple] = recordedRun;

test.each([
  ['the recorded run', recordedRun, { points: 220, tiebreak: 0, playMs: 23_000 }],
  ['a score taken after a win', [apple], { points: 90, tiebreak: 0, playMs: 5000 }],
  [
    'time running out',
    [{ ...wordLog('p'), endedAtMs: 120_000 }],
    { points: 30, tiebreak: 0, playMs: 120_000 },
  ],
  ['a word left unfinished', [wordLog('p')], 'bad-log'],
  ['playing on after a loss', [wordLog('bcdfghijkm'), wordLog('ban')], 'bad-log'],
  ['playing on after 0:00', [wordLog('pale', 31_000), wordLog('ban')], 'bad-log'],
  ['time running backwards', [{ ...apple, guesses: apple.guesses.toReversed() }], 'bad-log'],
  ['a word that ends before its guesses', [{ ...apple, endedAtMs: 1 }], 'bad-log'],
  [
    'a machine’s pace',
    dealt(inOrder, 9).map((word) => wordLog([...new Set(word)], 20)),
    'too-fast',
  ],
  ['no points', [wordLog('bcdfghijkm')], 'no-score'],
  ['no words', [], 'no-score'],
])('Words: %s', (_, log, result) => {
  expect(replayWords({ language: 'en', seed: inOrder }, entries, log)).toEqual(result);
});

test.each([
  ['3 taps a second', '1', { perSecond: 3 }, { points: 1200, playMs: 35_000 }],
  ['5 taps a second', '6', { perSecond: 5 }, { points: 4670, playMs: 65_000 }],
  ['15 taps a second', '2', { perSecond: 15 }, { points: 1200 }],
  ['ten fingers, three times a second', '5', { perSecond: 3, fingers: 10 }, { points: 6000 }],
  ['an endless lesson', 'detention', { perSecond: 4 }, { points: expect.any(Number) }],
  ['a failed level', '2', { perSecond: 3 }, { fault: 'no-score' }],
  ['50 taps a second', '1', { perSecond: 50 }, { fault: 'too-fast' }],
])('Wake Up: %s', (_, levelId, pace, expected) => {
  const ticket = { levelId, seed: 1 };
  const result = replayWakeUp(ticket, tapsFor(ticket, pace));
  expect(typeof result === 'string' ? { fault: result } : result).toMatchObject(expected);
});

test('Wake Up: time running backwards', () => {
  const ticket = { levelId: '1', seed: 1 };
  expect(replayWakeUp(ticket, tapsFor(ticket, { perSecond: 3 }).reverse())).toBe('bad-log');
});

test.each([
  [[0, 0, 0], true],
  [[0, 0, 0, 0], false],
  [[0, 0, 0, 334, 667], true],
  [[0, 0, 0, 334, 660], false],
  [[0, 9000, 9000, 9000, 9000], false],
])('three at once and three a second allows %j: %s', (times, allowed) => {
  expect(isWithinRate({ burst: 3, perSecond: 3 }, times)).toBe(allowed);
});
