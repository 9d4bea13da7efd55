import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drill } from '@/engine/classmates/drill';
import { plansFor } from '@/engine/classmates/plan';
import { answerTo, nameStanding, selfMarkedAnswer } from '@/engine/classmates/practice';
import { extraPlans, minutesFor, naming, stepsFor } from '@/engine/classmates/steps';
import { newPerson } from '@/engine/people/people';
import { standingOf } from '@/engine/practice';
import { practiceFormat } from '@/records/classes/practice-record';
import { review } from '@/shared/practice/scheduler';
import { readVersioned } from '@/shared/storage/save-format';
import { fixture } from '../../support/fixtures';
import { DAY, MONDAY, record, studied, todayOf } from './studying';

const WEEK = { from: MONDAY, by: MONDAY + 4 };
const noonOn = (day) => day * DAY + DAY / 2;
const plansOn = (day, ...classes) => plansFor(classes, todayOf(day));
const drillOf = (classes, steps, seed = 1) =>
  drill.start({ classes: classes.map(({ schoolClass }) => schoolClass), steps, seed });

/** Plays a day's queue to its end, and gives the cards that were shown. */
function practise(day, classes, knows = () => true, seed = 1) {
  const cards = [];
  let game = drillOf(classes, stepsFor(plansOn(day, ...classes), seed), seed);
  while (game.card) {
    const { kind, personId, others } = game.card;
    cards.push(game.card);
    const knew = knows(game.card);
    const actions = {
      name: [{ type: 'reveal' }, { type: 'mark', knew }],
      pick: [{ type: 'answer', given: knew ? personId : others[0] }, { type: 'next' }],
    };
    game = (actions[kind] ?? [{ type: 'next' }]).reduce(drill.reduce, game);
  }
  for (const answer of game.answers)
    record(
      classes.find(({ schoolClass }) => schoolClass.id === answer.classId),
      answer,
      noonOn(day),
    );
  return cards;
}

test('everyone is met, then picked, then named, and no face is offered before it is met', () => {
  const sizes = fc.array(fc.integer({ min: 2, max: 14 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(sizes, fc.nat(), (all, seed) => {
    const classes = all.map((size, at) => studied('xyz'[at], size, { from: MONDAY, by: MONDAY }));
    const seen = new Map();
    for (const { kind, personId, question } of practise(MONDAY, classes, () => true, seed)) {
      seen.set(personId, [...(seen.get(personId) ?? []), kind]);
      for (const id of question?.options ?? [])
        expect([id[0], seen.has(id)]).toEqual([personId[0], true]);
    }
    expect(seen.size).toBe(all.reduce((sum, size) => sum + size));
    expect(new Set([...seen.values()].map(String))).toEqual(new Set(['meet,pick,name']));
    expect(minutesFor(plansOn(MONDAY, ...classes), true)).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a class of one has nothing to pick among', () => {
  expect(practise(MONDAY, [studied('a', 1)]).map(({ kind }) => kind)).toEqual(['meet', 'name']);
});

test('new faces are spread over the days before the date, and all are known on it', () => {
  const one = studied('a', 30, WEEK);
  const days = [0, 1, 2, 3, 4].map((day) => {
    const [{ newFaces, course }] = plansOn(MONDAY + day, one);
    practise(MONDAY + day, [one]);
    return [newFaces, course.state];
  });
  expect(days).toEqual([8, 8, 7, 7, 0].map((faces) => [faces, 'on-course']));
  expect(plansOn(MONDAY + 4, one)).toMatchObject([{ known: 30, course: { state: 'done' } }]);
});

test.each([
  ['she starts two days late', 30, [], 2, { state: 'behind', expected: 3, all: 30 }, 15],
  ['she skips a day', 30, [0], 2, { state: 'behind', expected: 21, all: 30 }, 11],
  ['she catches up', 30, [0, 2], 2, { state: 'on-course', perDay: 11 }, 0],
  ['there are too many for the days', 240, [], 0, { state: 'steep', perDay: 60 }, 60],
  ['the date has passed', 40, [], 5, { state: 'late' }, 30],
])('the course when %s', (_, size, practised, day, course, newFaces) => {
  const one = studied('a', size, WEEK);
  for (const earlier of practised) practise(MONDAY + earlier, [one]);
  expect(plansOn(MONDAY + day, one)).toMatchObject([{ course, newFaces }]);
});

test('missing every name is never on course, and on the date nothing more is expected', () => {
  const one = studied('a', 12, { from: MONDAY, by: MONDAY + 2 });
  const evenings = [0, 1, 2].map((day) => {
    if (day > 0) expect(plansOn(MONDAY + day, one)[0].course.state).toBe('behind');
    practise(MONDAY + day, [one], () => false);
    return plansOn(MONDAY + day, one)[0];
  });
  expect(evenings).toMatchObject(
    [4, 1, 0].map((expected) => ({ known: 0, course: { state: 'behind', expected, all: 12 } })),
  );
});

test('a name that is missed on the date puts her behind by one', () => {
  const one = studied('a', 30, WEEK);
  for (const day of [0, 1, 2, 3, 4]) practise(MONDAY + day, [one]);
  record(one, selfMarkedAnswer('a3', false), noonOn(MONDAY + 4));
  expect(plansOn(MONDAY + 4, one)[0].course).toEqual({ state: 'behind', expected: 29, all: 30 });
});

test('whoever practises daily and misses nothing is on course until she is done', () => {
  const days = fc.integer({ min: 1, max: 8 });
  const property = fc.property(fc.integer({ min: 1, max: 40 }), days, (size, length) => {
    const one = studied('a', size, { from: MONDAY, by: MONDAY + length });
    for (let day = MONDAY; day <= MONDAY + length; day++) {
      expect(plansOn(day, one)[0].course.state).toMatch(/on-course|done/);
      practise(day, [one]);
    }
    expect(plansOn(MONDAY + length, one)[0].course.state).toBe('done');
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each([
  ['named again and again on one day', ['++++'], 'shaky'],
  ['named on the next day', ['+', '+'], 'known'],
  ['missed, and named on the next day', ['-', '+'], 'known'],
  ['missed on the next day, and put right at once', ['++', '-+++'], 'shaky'],
  ['only picked on the next day', ['++', 'p'], 'shaky'],
  ['known, and then picked', ['+', '+', 'p'], 'known'],
])('a name that is %s', (_, days, standing) => {
  const one = studied('a', 1);
  const picked = { ...selfMarkedAnswer('a0', true), recall: 'helped', named: false };
  for (const [day, answers] of days.entries())
    for (const mark of answers)
      record(
        one,
        mark === 'p' ? picked : selfMarkedAnswer('a0', mark === '+'),
        noonOn(MONDAY + day),
      );
  expect(nameStanding(one.memories[0])).toBe(standing);
  const [{ known, missed, due }] = plansOn(MONDAY + days.length, one);
  expect(known).toBe(standing === 'known' ? 1 : 0);
  if (known === 0) expect([...missed, ...due]).toHaveLength(1);
});

test('the nearest date comes first, and classes with none share thirty new faces', () => {
  const soon = studied('soon', 9, { from: MONDAY, by: MONDAY + 1 });
  const plans = plansOn(MONDAY, studied('a', 40), studied('week', 8, WEEK), studied('b', 40), soon);
  expect(plans.map(({ schoolClass, newFaces }) => `${schoolClass.id} ${newFaces}`)).toEqual([
    'soon 9',
    'week 2',
    'a 15',
    'b 15',
  ]);
});

describe('a miss', () => {
  const firstTwo = (day, classes, seed) =>
    stepsFor(plansOn(day, ...classes), seed)
      .slice(0, 2)
      .map(({ personId }) => personId);

  test('comes first in any class, even if it was put right a minute later', () => {
    const classes = [studied('a', 8), studied('b', 8)];
    practise(MONDAY, classes);
    record(classes[0], selfMarkedAnswer('a3', false), noonOn(MONDAY));
    record(classes[0], selfMarkedAnswer('a3', true), noonOn(MONDAY));
    record(classes[1], selfMarkedAnswer('b5', false), noonOn(MONDAY));
    expect(firstTwo(MONDAY, classes, 1)).toEqual(['b5']);
    for (const seed of [1, 2, 3]) expect(firstTwo(MONDAY + 1, classes, seed)).toEqual(['b5', 'a3']);
    practise(MONDAY + 1, classes);
    expect(plansOn(MONDAY + 2, ...classes).flatMap(({ missed }) => missed)).toEqual([]);
  });

  test('is asked again, but not for ever', () => {
    const cards = practise(
      MONDAY,
      [studied('a', 4)],
      (card) => card.kind + card.personId !== 'namea0',
    );
    expect(cards.filter(({ kind, personId }) => kind + personId === 'namea0')).toHaveLength(3);
  });

  test('in the history of the first release comes first too', () => {
    const { memories, goal } = readVersioned(practiceFormat, fixture('practice')).state;
    const one = { ...studied('a', 3), memories, goal };
    const [{ personId }] = memories;
    one.schoolClass.people.push(newPerson(personId, { given: 'Old', photoId: 'photo' }));
    expect(stepsFor(plansOn(MONDAY, one), 1)[0]).toEqual(naming('a', personId));
  });
});

describe('two people who are confused', () => {
  const one = () => studied('a', 4);
  const { people } = one().schoolClass;
  const typed = (text) => ({ kind: 'type', personId: 'a0', typed: text, verdict: 'wrong' });

  test.each([
    [typed(people[2].given), people, 'a2'],
    [typed('Nobody'), people, null],
    [typed(people[2].given), [...people, { ...people[2], id: 'twin' }], null],
    [{ kind: 'pick', personId: 'a0', options: ['a0', 'a1'], picked: 'a1' }, people, 'a1'],
  ])('are found from the answer %j', (question, everyone, other) => {
    expect(answerTo(question, everyone).mistakenFor).toBe(other);
  });

  test('are compared, then offered as a pair, before the name is asked again', () => {
    const answer = { type: 'answer', given: people[2].given };
    const game = drill.reduce(drillOf([one()], [naming('a', 'a0')]), answer);
    expect(game.steps.map(({ kind, others }) => [kind, ...others])).toEqual([
      ['compare', 'a2'],
      ['pick', 'a2'],
      ['name'],
    ]);
  });

  test('come back after she has left, until she tells them apart', () => {
    const studying = one();
    practise(MONDAY, [studying]);
    record(studying, answerTo(typed(people[2].given), people), noonOn(MONDAY));
    const [, compare, pair] = practise(MONDAY + 1, [studying]);
    expect(compare).toMatchObject({ kind: 'compare', personId: 'a0', others: ['a2'] });
    expect(pair.question.options.toSorted()).toEqual(['a0', 'a2']);
    expect(studying.memories.flatMap(({ mistakenFor }) => mistakenFor)).toEqual([]);
  });
});

test('a name that has been shown can only be marked, and only once', () => {
  const asked = drillOf([studied('a', 2)], [naming('a', 'a0'), naming('a', 'a1')]);
  const mark = { type: 'mark', knew: true };
  expect(drill.reduce(asked, mark)).toBe(asked);
  const shown = drill.reduce(asked, { type: 'reveal' });
  expect(drill.reduce(shown, { type: 'answer', given: 'aaa' })).toBe(shown);
  expect([mark, mark].reduce(drill.reduce, shown).answers).toHaveLength(1);
});

test('with the day done, there are tomorrow’s faces, and then names to go over', () => {
  const [week, small] = [studied('a', 30, WEEK), studied('b', 3)];
  practise(MONDAY, [week, small]);
  const extra = (one) => stepsFor(extraPlans(plansOn(MONDAY, one)), 1).map(({ kind }) => kind);
  expect(extra(week).filter((kind) => kind === 'meet')).toHaveLength(8);
  expect(extra(small)).toEqual(['name', 'name', 'name']);
});

test('a card goes from new to known, with growing gaps, and back to shaky on a miss', () => {
  let memory = review(undefined, 'helped', DAY);
  expect([standingOf(undefined), standingOf(memory)]).toEqual(['new', 'shaky']);
  const gaps = [1, 2, 3, 4, 5].map(() => {
    memory = review(memory, 'unaided', memory.dueAt);
    return memory.dueAt - memory.reviewedAt;
  });
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  expect(gaps[1] + gaps[2]).toBeLessThan(7 * DAY);
  expect(standingOf(memory)).toBe('known');
  expect(standingOf(review(memory, 'missed', 0))).toBe('shaky');
});
