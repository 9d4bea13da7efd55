import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reduceLesson, startLesson } from '@/engine/wake-up/lesson';
import { lessonGame, sleepinessOf } from '@/engine/wake-up/lesson-view';
import { FIRST_TERM_IDS } from '@/engine/wake-up/level-ids';
import { levelOf } from '@/engine/wake-up/levels';
import { tapRateOf } from '@/engine/wake-up/tap-rate';
import { attentive, simulate, sleepiest } from '../../support/wake-up-player';

const begin = (levelId, relaxed = false) => startLesson({ levelId, seed: 7, relaxed });
const at = (lesson, ms) => reduceLesson(lesson, { type: 'tick', at: ms });
const tap = (lesson, seat) => reduceLesson(lesson, { type: 'tap', seat, at: lesson.elapsedMs });
const energies = (lesson) => lesson.students.map(({ energy }) => energy);
const gains = (before, after) =>
  energies(after).map((energy, seat) => energy - energies(before)[seat]);
const momentOf = (lesson) => lessonGame.view(lesson).moment;
const starsOf = (lesson) => lessonGame.view(lesson).stars;
const seeds = [...Array(200).keys()];

test.each([
  ['1', 0, 300, 3, 1200, 50],
  ['2', 3, 620, 4, 1200, 69],
  ['3', 4, 1950, 5, 2700, 79],
  ['4', 4, 3450, 5, 3600, 87],
  ['5', 4, 3330, 5, 5950, 85],
  ['6', 4, 120, 5, 4670, 71],
])(
  'level %s fails at %i taps with %i points, and passes at %i with %i',
  (id, slow, failing, fast, passing, lowest) => {
    expect(simulate(id, slow)).toMatchObject({ outcome: 'lost', points: failing });
    expect(simulate(id, fast)).toMatchObject({ outcome: 'won', points: passing });
    expect(Math.min(...energies(simulate(id, fast)))).toBe(lowest);
  },
);

test('nothing drains and taps do nothing while getting ready', () => {
  const ready = at(begin('2'), 4999);
  expect(energies(at(ready, 5999))).toEqual(energies(begin('2')));
  expect(tap(ready, 0)).toBe(ready);
  expect(gains(ready, at(ready, 6000))).toEqual([-5, -5, -5, -5]);
});

test('the relaxed pace drains every two seconds, and still earns stars', () => {
  expect([6999, 7000, 9000].map((ms) => at(begin('1', true), ms).second)).toEqual([0, 1, 2]);
  expect(starsOf(simulate('1', 4, { relaxed: true }))).toBe(3);
});

test.each([
  [100, 0],
  [80, 0],
  [79, 1],
  [65, 1],
  [64, 2],
  [50, 2],
  [49, 3],
  [35, 3],
  [34, 4],
  [15, 4],
  [14, 5],
  [0, 5],
])('energy %i has look %i', (energy, look) => {
  expect(sleepinessOf(energy)).toBe(look);
});

test.each([
  ['won', 719, 1],
  ['won', 720, 2],
  ['won', 1079, 2],
  ['won', 1080, 3],
  ['lost', 1190, 0],
])('level 1 %s with %i points earns %i stars', (outcome, points, stars) => {
  expect(starsOf({ ...begin('1'), outcome, points })).toBe(stars);
});

test('the same taps give the same lesson at 30 and at 144 frames a second', () => {
  const taps = fc.array(
    fc.record({ type: fc.constant('tap'), seat: fc.nat(9), at: fc.nat(66_000) }),
    { maxLength: 400, size: 'max' },
  );
  fc.assert(
    fc.property(fc.constantFrom(...FIRST_TERM_IDS), fc.nat(), taps, (levelId, seed, tapped) => {
      const [slow, fast] = [30, 144].map((rate) => {
        const frames = Array.from({ length: 66 * rate + 1 }, (_, frame) => ({
          type: 'tick',
          at: (frame * 1000) / rate,
        }));
        return [...frames, ...tapped]
          .sort((a, b) => a.at - b.at)
          .reduce(reduceLesson, startLesson({ levelId, seed, relaxed: false }));
      });
      expect(fast).toEqual(slow);
      expect(energies(fast).every((energy) => energy >= 0 && energy <= 100)).toBe(true);
    }),
    { numRuns: 40 },
  );
});

describe.each(['7', '8', '9', '10', '11', '12'])('level %s', (id) => {
  test('is passed at 7 taps a second on each of 200 seeds', () => {
    expect(
      seeds.filter((seed) => simulate(id, 7, { seed, choose: attentive }).outcome !== 'won'),
    ).toEqual([]);
  });

  test('is failed on all of them by idling through the first half', () => {
    const from = levelOf(id).seconds / 2;
    expect(
      seeds.filter((seed) => simulate(id, 7, { seed, choose: attentive, from }).outcome !== 'lost'),
    ).toEqual([]);
  });
});

describe('what happens in a lesson', () => {
  test('a glance comes after a warning, and catches anyone asleep', () => {
    expect(momentOf(at(begin('7'), 12_000))).toBe('glance');
    expect(at(begin('7'), 14_999).outcome).toBeNull();
    expect(at(begin('7'), 60_000)).toMatchObject({ outcome: 'lost', second: 10 });
  });

  test('heavy sleepers drain twice as fast', () => {
    expect(gains(begin('8'), at(begin('8'), 6000)).sort()).toEqual([
      -3, -3, -3, -3, -3, -6, -6, -6,
    ]);
  });

  test('a yawn reaches the neighbours in its row, unless the yawner is tapped three times running', () => {
    const lesson = {
      ...at(begin('9'), 9000),
      happenings: [{ kind: 'yawn', seat: 3, until: 5, taps: 0 }],
    };
    expect(gains(lesson, at(lesson, 10_000))).toEqual([-4, -4, -24, -4, -4, -4, -4, -4]);
    const stifled = [3, 3, 3].reduce(tap, lesson);
    expect(gains(stifled, at(stifled, 10_000))).toEqual(Array(8).fill(-4));
    expect([3, 3, 0, 3].reduce(tap, lesson).happenings).toHaveLength(1);
  });

  test('a coffee lifts its row once', () => {
    const lesson = {
      ...at(begin('10'), 12_000),
      happenings: [{ kind: 'coffee', seat: 5, until: 9, taps: 0 }],
    };
    expect(gains(lesson, [5, 5, 5, 5].reduce(tap, lesson))).toEqual([0, 0, 0, 0, 20, 40, 20, 20]);
  });

  test('a hush is announced two seconds ahead, and then a tap costs energy', () => {
    expect([8000, 9000, 11_000, 14_000].map((ms) => momentOf(at(begin('12'), ms)))).toEqual([
      'lesson',
      'hush-coming',
      'hush',
      'lesson',
    ]);
    const hushed = at(begin('12'), 12_000);
    expect(gains(hushed, tap(hushed, 0))[0]).toBe(-8);
  });

  test.each(['9', '10', '12'])(
    'speed alone, with no attention, fails level %s on most seeds',
    (id) => {
      expect(
        seeds.filter((seed) => simulate(id, 7, { seed }).outcome === 'won').length,
      ).toBeLessThan(100);
    },
  );
});

test('detention catches everyone in the end, and faster players later', () => {
  const survived = [0, 3, 5, 7, 15].map(
    (taps) => lessonGame.view(simulate('detention', taps)).score.points,
  );
  expect(survived).toEqual([...new Set(survived)].sort((a, b) => a - b));
  expect(survived[0]).toBeGreaterThan(0);
});

test.each(FIRST_TERM_IDS.slice(0, -1))('level %s needs just the taps that it says', (id) => {
  const taps = Math.ceil(tapRateOf(id));
  const outcomeAt = (rate) => simulate(id, rate, { choose: attentive }).outcome;
  expect([taps - 1, taps].map(outcomeAt)).toEqual(['lost', 'won']);
});

const inTurn = (seats) => {
  let taps = 0;
  return () => taps++ % seats;
};

test.each([
  ['slow', '1', 0, attentive],
  ['slow', '1', 2, attentive],
  ['spilled', '1', 6, () => 0],
  ['uneven', '6', 5, inTurn(10)],
  ['glance', 'detention', 4, attentive],
  ['heavy', '8', 5, inTurn(8)],
  ['yawned', '9', 6, sleepiest],
  ['cold', '10', 6, inTurn(8)],
  ['hushed', '12', 7, sleepiest],
])('a loss is put down to "%s" on level %s, at %i taps a second', (fault, id, taps, choose) => {
  expect(lessonGame.view(simulate(id, taps, { choose })).fault).toBe(fault);
});

test('every level that has a name has a plan', () => {
  expect(FIRST_TERM_IDS.map((id) => levelOf(id).id)).toEqual(FIRST_TERM_IDS);
});
