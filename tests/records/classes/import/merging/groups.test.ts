import { expect, test } from 'vitest';
import { groupsIn, withGroup } from '@/engine/people/groups';
import { newPerson, shownName, splitName } from '@/engine/people/people';
import { preview } from '@/records/classes/import/merging/preview';
import { joinFindings } from '@/records/classes/import/reading/findings';
import { findRoster } from '@/records/classes/import/roster/roster';

const classOf = (text) =>
  text
    .split('|')
    .filter(Boolean)
    .map((one) => one.split('='))
    .map(([name, group]) => newPerson(name, { ...splitName(name), group }));
const textOf = (people) => people.map((one) => `${shownName(one)}=${one.group}`).join('|');

function imported(people, list, edits = {}) {
  const roster = findRoster(list.split('|').map((line) => line.split(':')));
  const found = joinFindings({ lists: [{ id: 'a', file: 'a.csv', roster }] });
  return preview({ people: classOf(people), overruled: [], sums: new Map() }, found, edits).people;
}

test.each([
  [
    'one class, three groups',
    '',
    'Ana Gil:Red|Bo Li:Blue|Cy Fox:Green|Di Orr:red',
    'Ana Gil=Red|Bo Li=Blue|Cy Fox=Green|Di Orr=Red',
  ],
  [
    'two rows, two groups',
    '',
    'Ana Gil:Red|Bo Li:Blue|Ana Gil:Choir',
    'Ana Gil=Red, Choir|Bo Li=Blue',
  ],
  ['first names stay two', '', 'Sam:Red|Sam:Blue', 'Sam=Red|Sam=Blue'],
  ['namesakes in two classes', '', 'Ana Gil:7A|Ana Gil:9B', 'Ana Gil=7A|Ana Gil=9B'],
  ['namesakes in one group', '', 'Ana Gil:Red|Ana Gil:Red', 'Ana Gil=Red|Ana Gil=Red'],
  [
    'groups come later',
    'Ana Gil=|Bo Li=|Cy Fox=',
    'Ana Gil:Red|Bo Li:Blue|Cy Fox:Red|Ana Gil:Choir',
    'Ana Gil=Red, Choir|Bo Li=Blue|Cy Fox=Red',
  ],
  [
    'a newcomer and a move',
    'Ana Gil=Red, Choir|Bo Li=Blue|Cy Fox=Red',
    'Ana Gil:Blue|Bo Li:Blue|Cy Fox:Red|Di Orr:Red',
    'Ana Gil=Blue, Choir|Bo Li=Blue|Cy Fox=Red|Di Orr=Red',
  ],
  [
    'next year’s school list',
    'Ana Gil=7A, Red|Bo Li=7A',
    'Ana Gil:8A|Bo Li:8A|Cy Fox:8B',
    'Ana Gil=8A, Red|Bo Li=8A',
  ],
])('%s', (_, people, rows, saved) => {
  expect(textOf(imported(people, `Name:Group|${rows}`))).toBe(saved);
});

test('an ID says whether two rows are one pupil', () => {
  const list = 'Name:ID:Group|Ana Gil:1001:7A|Ana Gil:1002:Red|Ana Gil:1001:8B';
  expect(textOf(imported('', list))).toBe('Ana Gil=7A, 8B|Ana Gil=Red');
});

test('a namesake who is brought back takes her group with her', () => {
  const people = imported('', 'Name:Group|Ana Gil:Red|Ana Gil:Blue', { 'a-1': { included: true } });
  expect(textOf(people)).toBe('Ana Gil=Red|Ana Gil=Blue');
});

test('a group is made, renamed and deleted by hand', () => {
  const people = classOf('Ana=7A, Red, Choir|Bo=7A, Red|Cy=7A');
  expect(groupsIn(people)).toEqual(['Choir', 'Red']);
  const changed = (before, name, ids) =>
    textOf(withGroup(people, before, name, ({ id }) => ids.includes(id)));
  expect(changed(null, 'Chess', ['Cy'])).toBe('Ana=7A, Red, Choir|Bo=7A, Red|Cy=7A, Chess');
  expect(changed('Red', 'Owls', ['Ana', 'Cy'])).toBe('Ana=7A, Owls, Choir|Bo=7A|Cy=7A, Owls');
  expect(changed('Red', 'Red', [])).toBe('Ana=7A, Choir|Bo=7A|Cy=7A');
});
