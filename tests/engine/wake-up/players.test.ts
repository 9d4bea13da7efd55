import { describe, expect, test } from 'vitest';
import { SECOND_TERM_IDS } from '@/engine/wake-up/level-ids';
import { replayWakeUp } from '@/engine/wake-up/ranked-check';
import { asTap } from '@/engine/wake-up/second-term/ranked-log';
import {
  idler,
  learner,
  listener,
  nudger,
  planner,
  playTerm,
  sweeper,
} from '../../support/second-term-players';

/** Those who plan take a tenth of a second a lesson, so they meet fewer classes. */
const SEEDS = Number(process.env.SEEDS ?? 12);
const [MANY, SOME, FEW] = process.env.SEEDS ? [SEEDS, SEEDS, SEEDS] : [SEEDS, 3, 2];

function lessons(levelId, player, count, pace) {
  return Array.from({ length: count }, (_, at) => {
    const seed = at + 1;
    return { seed, ...playTerm(levelId, player, { ...pace, seed }) };
  });
}

/** The classes in which a player's stars were outside a range. */
const outside = ([least, most], played) =>
  played
    .filter(({ stars }) => stars < least || stars > most)
    .map(({ seed, stars, points }) => ({ seed, stars, points }));

describe.each(SECOND_TERM_IDS)('level %s', (levelId) => {
  test('is lost by doing nothing', () => {
    expect(outside([0, 0], lessons(levelId, idler, MANY))).toEqual([]);
  });

  test('is lost by tapping every desk in turn, 8 times a second', () => {
    expect(outside([0, 0], lessons(levelId, sweeper, MANY, { perSecond: 8 }))).toEqual([]);
  });

  test('gives three stars to planning at 1.5 presses a second, and the referee agrees', () => {
    const played = lessons(levelId, planner, SOME, { perSecond: 1.5 });
    expect(outside([3, 3], played)).toEqual([]);
    for (const { seed, moves, score } of played) {
      const { points, tiebreak } = score;
      expect(replayWakeUp({ levelId, seed }, moves.map(asTap))).toMatchObject({ points, tiebreak });
    }
  });

  test('is passed with no sight of the meters, at the relaxed pace and a press in 1.5 seconds', () => {
    const pace = { perSecond: 1 / 1.5, relaxed: true };
    expect(outside([1, 3], lessons(levelId, listener, FEW, pace))).toEqual([]);
  });
});

test.each(SECOND_TERM_IDS.slice(2))(
  'level %s gives one star at most to nudging the sleepiest, at any speed',
  (levelId) => {
    for (const perSecond of [0.3, 0.5, 0.75, 1, 1.5, 3, 20]) {
      expect(outside([0, 1], lessons(levelId, nudger, MANY, { perSecond }))).toEqual([]);
    }
  },
);

test('a slow learner who misses one move in four passes most lessons, at every grade', () => {
  const stars = SECOND_TERM_IDS.flatMap((levelId) =>
    lessons(levelId, learner, Math.max(FEW, 5), { perSecond: 0.8 }).map((lesson) => lesson.stars),
  );
  expect(stars.filter(Boolean).length / stars.length).toBeGreaterThan(2 / 3);
  expect(new Set(stars)).toEqual(new Set([0, 1, 2, 3]));
});
