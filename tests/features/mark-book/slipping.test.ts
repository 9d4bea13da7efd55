import { expect, test } from 'vitest';
import { newPerson } from '@/engine/people/people';
import { randomBelow } from '@/engine/random';
import { slippingOf } from '@/features/mark-book/slipping';
import { workOf } from '@/features/mark-book/work';
import { DAY, MONDAY, PEOPLE, RED, reportOn } from '../../support/mark-book';

const STEADY = [8, 8, 8, 8, 8];

/** A score for each week, or null for none. It is judged `wait` days after the last was set. */
function reasonFor(hers, { others = STEADY, wait = 5, change = (report) => report } = {}) {
  const works = hers.map((ada, week) => {
    const scores = Object.entries({ ada, ben: others[week], cy: others[week] });
    const handedIn = Object.fromEntries(scores.filter(([, right]) => right !== null));
    return workOf(change(reportOn(week * 7, handedIn, RED)), PEOPLE);
  });
  return slippingOf(works, 'ada', MONDAY + ((hers.length - 1) * 7 + wait) * DAY)?.reason;
}

const stranger = { id: 'x', name: 'Addy', at: MONDAY, marks: ['F'] };
const withStranger = (report) => ({ ...report, attempts: [...report.attempts, stranger] });

test.each([
  ['a lasting fall', [9, 9, 9, 5, 5], {}, 'scores'],
  ['one bad week', [9, 9, 9, 9, 0], {}, undefined],
  ['a fall that is over', [9, 9, 9, 0, 9], {}, undefined],
  ['a small fall', [9, 9, 9, 8, 7], {}, undefined],
  ['a fall that chance could explain', [7, 7, 7, 4, 5], {}, undefined],
  ['always low', [3, 3, 3, 3, 3], {}, undefined],
  ['hard lists', [9, 9, 9, 5, 5], { others: [8, 8, 8, 5, 4] }, undefined],
  ['others who improve', [6, 6, 6, 5, 5], { others: [4, 4, 4, 10, 10] }, undefined],
  ['too little to go by', [9, 9, 2, 2], {}, undefined],
  ['long ago', [9, 9, 9, 5, 5], { wait: 30 }, undefined],
  ['room games', [9, 9, 9, 5, 5], { change: (one) => ({ ...one, kind: 'room' }) }, undefined],
  ['two missing', [9, null, null], {}, 'missing'],
  ['one missing', [9, 9, null], {}, undefined],
  ['the second is not yet due', [9, null, null], { wait: 1 }, undefined],
  ['never handed in', [null, null, null], {}, undefined],
  ['nobody handed in', [9, null, null], { others: [8, null, null] }, undefined],
  ['a result to match may be hers', [9, null, null], { change: withStranger }, undefined],
])('%s', (_, hers, about, reason) => {
  expect(reasonFor(hers, about)).toBe(reason);
});

/** The share who are named in 60 classes of 30, with lists that vary, where `fallen` of each lose 40 points. */
function shareNamed(fallen) {
  let seed = 31;
  const roll = (below) => ([, seed] = randomBelow(below, seed))[0];
  const people = Array.from({ length: 30 }, (_, at) => newPerson(`${at}`, { given: `P${at}` }));
  const judged = people.slice(0, fallen || 30);
  const named = Array.from({ length: 60 }).flatMap(() => {
    const abilities = people.map(() => 55 + roll(40));
    const works = Array.from({ length: 8 }, (_, week) => {
      const ease = roll(21) - 10;
      const scores = abilities.map((ability, at) => {
        const chance = ability + ease - (week >= 6 && at < fallen ? 40 : 0);
        return [at, Array.from({ length: 10 }).filter(() => roll(100) < chance).length];
      });
      return workOf(reportOn(week * 7, Object.fromEntries(scores)), people);
    });
    return judged.filter(({ id }) => slippingOf(works, id, MONDAY + 54 * DAY));
  });
  return named.length / (60 * judged.length);
}

test('chance names under one steady pupil in a hundred, and most real falls are found', () => {
  expect(shareNamed(0)).toBeLessThan(0.01);
  expect(shareNamed(3)).toBeGreaterThan(0.6);
}, 30_000);
