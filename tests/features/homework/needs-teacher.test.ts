import { expect, test } from 'vitest';
import { needingTeacher } from '@/features/homework/needs-teacher';
import { DAY, MONDAY, reportOn } from '../../support/mark-book';

/** Set on that day, and due four later. */
function set(name, day, { groups = ['Red'], isClosed, ...more } = {}) {
  const report = reportOn(day, {}, { groups });
  const assignment = { setAt: report.createdAt, dueAt: report.dueAt, isClosed };
  return { name, report, homework: { assignment }, ...more };
}

test.each([
  ['is due, and nothing has followed', 7, [set('a', 0)], 'a'],
  ['is due, and the next is open', 7, [set('b', 7), set('a', 0)], 'b'],
  ['is due, and the next is not yet open', 6, [set('b', 7), set('a', 0)], 'ba'],
  ['is not due, and the next is open', 3, [set('b', 2), set('a', 0)], 'ba'],
  ['was set with another', 7, [set('b', 0.1), set('a', 0)], 'ba'],
  ['was for another group', 7, [set('b', 7), set('a', 0, { groups: ['Blue'] })], 'ba'],
  ['has a name to match', 7, [set('b', 7), set('a', 0, { isUrgent: true })], 'ab'],
  ['had one long ago', 30, [set('b', 28), set('a', 0, { isUrgent: true })], 'b'],
  ['is closed', 1, [set('b', 0), set('a', 0, { isClosed: true })], 'b'],
  ['is of an archived class', 1, [set('a', 0, { isArchived: true })], ''],
  ['was before a holiday', 70, [set('d', 21), set('c', 14), set('b', 7), set('a', 0)], 'dcb'],
])('homework that %s', (_, day, all, shown) =>
  expect(needingTeacher(all, MONDAY + day * DAY).map(({ name }) => name)).toEqual([...shown]),
);
