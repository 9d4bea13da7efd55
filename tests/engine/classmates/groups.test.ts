import { expect, test } from 'vitest';
import { plansFor } from '@/engine/classmates/plan';
import { pickSomeone, turnsOn } from '@/engine/classmates/turns';
import { newClass, newPerson } from '@/engine/people/people';

const people = Array.from({ length: 60 }, (_, at) =>
  newPerson(`p${at}`, { given: `P${at}`, photoId: 'x', group: at < 5 ? 'Red' : 'Blue' }),
);
const ids = people.map(({ id }) => id);
function unmetIn(changes) {
  const schoolClass = { ...newClass('c', '7B', people), ...changes };
  return plansFor([{ schoolClass, memories: [], goal: null }], { day: 1, endsAt: 1 })[0].unmet;
}

test('a long class’s new faces are shuffled, and a newcomer does not shuffle them again', () => {
  expect(unmetIn().slice(0, 30).sort()).not.toEqual(ids.slice(0, 30).sort());
  const newcomer = newPerson('new', { given: 'New', photoId: 'x' });
  const later = unmetIn({ people: [...people, newcomer] });
  expect(later.filter((id) => id !== 'new')).toEqual(unmetIn());
});

test('practice keeps to a group, for as long as there is one of that name', () => {
  expect(unmetIn({ practiceGroup: 'Red' }).sort()).toEqual(ids.slice(0, 5));
  expect(unmetIn({ practiceGroup: 'Gone' })).toHaveLength(60);
});

test('a group’s new round leaves the turns of the rest of the class', () => {
  const turns = { ...turnsOn(1, 'c'), asked: ['a', 'b', 'x'], owed: ['y'], last: 'b' };
  expect(pickSomeone(turns, ['a', 'b'], 1, ['x', 'y'])).toMatchObject({
    asked: ['x', 'a'],
    owed: ['y'],
  });
});
