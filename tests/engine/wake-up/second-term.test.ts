import { describe, expect, test } from 'vitest';
import { timeOf } from '@/engine/wake-up/lesson';
import { SECOND_TERM_IDS } from '@/engine/wake-up/level-ids';
import { termGame } from '@/engine/wake-up/second-term/lesson-view';
import { PLANS } from '@/engine/wake-up/second-term/plans';
import { reachOf } from '@/engine/wake-up/second-term/tools';
import { idler, nudger, playTerm, sweeper } from '../../support/second-term-players';

const TRAITS = { c: 'chatterbox', s: 'snorer', h: 'heavy' };

/** `'70 55c'` is a plain student at 70 beside a chatterbox at 55. */
const seated = (text) =>
  text
    .split(' ')
    .map((one, who) => ({ who, energy: parseInt(one), trait: TRAITS[one.at(-1)] ?? 'plain' }));

function lesson(levelId, students, more = {}) {
  const start = termGame.start({ levelId, seed: 1, relaxed: false });
  const elapsedMs = timeOf(more.second ?? 0, start.setup);
  return {
    ...start,
    elapsedMs,
    charge: 10,
    students: students ? seated(students) : start.students,
    ...more,
  };
}
const use = (state, tool, seat) =>
  termGame.reduce(state, { type: 'use', tool, seat, at: state.elapsedMs });
const wait = (state, seconds) =>
  termGame.reduce(state, { type: 'tick', at: timeOf(state.second + seconds, state.setup) });
const energies = ({ students }) => students.map(({ energy }) => energy).join(' ');
const { view } = termGame;

const EIGHT = '90 90 90 90 90 90 90 90';

test.each(SECOND_TERM_IDS)('level %s seats everyone, and its stars can be reached', (levelId) => {
  const { rows, energies: plain, seconds, targets } = PLANS[levelId];
  const seats = rows.join('');
  expect(plain).toHaveLength(seats.replace(/\w/g, '').length);
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  expect(new Set(lesson(levelId).students.map(({ who }) => who)).size).toBe(seats.length);
  expect(targets[0]).toBeLessThan(targets[1]);
  expect(targets[1]).toBeLessThan(seconds * seats.length * 10);
});

test.each([
  ['nudge', 5, '60 60 60 60 60 60s 60 60', [5]],
  ['plane', 6, '60 60 60 60 60 60 60 60', [4, 5, 6, 7]],
  ['plane', 5, '60 60 60 60 60 60s 60 60', [4, 6, 7]],
  ['window', 1, '60 60 60 60 60 60 60 60', [0, 1, 4, 5]],
  ['window', 6, '60 60 60 60 60 60 60 60', [2, 3, 6, 7]],
  ['note', 0, '64 20 65 60 65 50 65 60', [0, 1, 5]],
  ['note', 3, '60 65 65 60 60 65 65 65', [3]],
  ['note', 2, '60 60 65 60 60 60 60 60', [2]],
])('a %s aimed at seat %i of %s reaches %j', (tool, seat, students, reached) => {
  expect(reachOf(tool, seat, { students: seated(students), columns: 4 })).toEqual(reached);
});

describe('bolts', () => {
  test('pay for a tool, which lifts no higher than 100', () => {
    const after = use(lesson('14', '90 50 0 60 60 60 60 60'), 'plane', 0);
    expect([energies(after), view(after).bolts]).toEqual(['100 75 25 85 60 60 60 60', 3]);
  });

  test.each([
    [0, 0, 1, 0],
    [0, 0, 4, 2],
    [0, 9, 6, 5],
    [25, 0, 4, 4],
  ])(
    'from second %i with a charge of %i, %i seconds leave %i',
    (second, charge, seconds, bolts) => {
      expect(view(wait(lesson('14', null, { second, charge }), seconds)).bolts).toBe(bolts);
    },
  );

  test.each([
    ['with too few bolts', { charge: 3 }, 'plane', 0],
    ['with a tool that the lesson lacks', {}, 'window', 0],
    ['at an empty seat', {}, 'nudge', 8],
    ['while getting ready', { elapsedMs: 4999 }, 'nudge', 0],
  ])('a move %s is refused', (_, more, tool, seat) => {
    const before = lesson('14', null, more);
    expect(use(before, tool, seat)).toBe(before);
  });
});

test.each([
  ['14', '60h 60 60 60 60 60 60 60', '56 58 58 58 58 58 58 58'],
  ['15', '60 60 60 60 65c 60 60 60 60 60', '57 57 57 62 62 57 57 57 57 62'],
  ['15', '60 60 60 60 64c 60 60 60 60 60', '57 57 57 57 61 57 57 57 57 57'],
  ['17', '60 49s 60 60 60 60 60 60 50s 60', '55 47 55 58 58 58 55 58 48 58'],
])('in level %s, a second takes %s to %s', (levelId, before, after) => {
  expect(energies(wait(lesson(levelId, before), 1))).toBe(after);
});

test('a green meter scores 10, a yellow one 5 and a sleeper nothing', () => {
  expect(wait(lesson('14', '67 66 52 51 0 0 0 0'), 1).points).toBe(20);
});

test('a cloud drops only on those whom no tool has reached', () => {
  const clouded = lesson('18', '70 70 70 70 70 70 70 70', {
    second: 2,
    fumes: { seats: [0, 7], dropsAt: 3 },
  });
  const after = wait(use(clouded, 'nudge', 0), 1);
  expect([energies(after), after.fumes]).toEqual(['93 68 68 68 68 68 68 28', null]);
});

describe('the teacher', () => {
  const startled = (students) => use(lesson('19', students, { noise: 25 }), 'window', 0);

  test('forgets a little noise each second', () => {
    expect(view(wait(use(lesson('19', EIGHT), 'window', 0), 2))).toMatchObject({
      noise: 61,
      moment: 'lesson',
    });
  });

  test('gives a sign, looks for four seconds, and goes back to the board', () => {
    const moments = [0, 3, 4, 7, 8].map((seconds) => view(wait(startled(EIGHT), seconds)).moment);
    expect(moments).toEqual(['glance', 'glance', 'watching', 'watching', 'lesson']);
  });

  test('stops the points and the bolts while she looks', () => {
    const { points, charge } = wait(startled(EIGHT), 4);
    expect(wait(startled(EIGHT), 8)).toMatchObject({ points, charge, noise: 0 });
  });

  test('takes the bolts of whoever moves while she looks', () => {
    const watched = wait(startled(EIGHT), 4);
    expect(use(watched, 'nudge', 2)).toMatchObject({ charge: 0, students: watched.students });
  });

  test('catches a sleeper as she turns', () => {
    expect(view(wait(startled('90 90 90 57 90 90 90 90'), 9))).toMatchObject({
      outcome: 'lost',
      second: 4,
      fault: 'turned',
      sleepingSeats: [3],
    });
  });

  test.each([
    [2, 1, 75],
    [3, 0, 0],
    [5, 0, 0],
    [6, 4, 75],
  ])('in second %i the drums are %i away, and a window makes %i', (second, drumsIn, noise) => {
    expect(view(use(lesson('20', EIGHT, { second }), 'window', 0))).toMatchObject({
      drumsIn,
      noise,
    });
  });
});

const hasty = ({ students }) => ({
  tool: 'note',
  seat: students.findIndex(({ energy }) => energy >= 65),
});

test.each([
  ['13', idler, 'idle'],
  ['13', sweeper, 'spilled'],
  ['14', nudger, 'nudged'],
  ['15', nudger, 'quiet'],
  ['16', hasty, 'short-note'],
  ['17', (room) => ({ ...nudger(room), tool: 'plane' }), 'snored'],
  ['20', () => ({ tool: 'window', seat: 0 }), 'turned'],
])('a lost level %s is blamed on its cause (%#)', (levelId, player, fault) => {
  expect(playTerm(levelId, player, { perSecond: 8 }).fault).toBe(fault);
});
