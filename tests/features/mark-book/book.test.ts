import { setupI18n } from '@lingui/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bookOf, bookRows, cellOf, signOf } from '@/features/mark-book/book';
import { columnsOf } from '@/features/mark-book/columns';
import { setBetween } from '@/features/mark-book/filter';
import { pointOf } from '@/features/mark-book/pupil/points';
import { concerns, workOf } from '@/features/mark-book/work';
import { BLUE, DAY, MONDAY, PEOPLE, RED, reportOn, scoring } from '../../support/mark-book';

const worksOf = (...reports) => reports.map((report) => workOf(report, PEOPLE));
const attempt = (day, right, rest = {}) => ({
  id: `${day}`,
  name: 'Ada Testwell',
  at: MONDAY + day * DAY,
  marks: [scoring(right)],
  ...rest,
});

test.each([
  ['handed in', { attempts: [attempt(1, 8)] }, 5, '8/10'],
  ['late', { attempts: [attempt(5, 8)] }, 5, '8/10*'],
  ['tried again', { attempts: [attempt(5, 10), attempt(1, 3)] }, 5, '3/10'],
  [
    'two ways',
    { ways: ['spell', 'quiz'], attempts: [attempt(1, 0, { marks: [scoring(8), 'F\nL'] })] },
    5,
    '9/12',
  ],
  ['a word taken out', { dropped: [9], attempts: [attempt(1, 8)] }, 5, '8/9'],
  [
    'an accepted answer',
    { accepted: [{ place: 9, way: 'spell', answer: 'oops' }], attempts: [attempt(1, 8)] },
    5,
    '9/10',
  ],
  ['done, though set for others', { ...BLUE, attempts: [attempt(1, 8)] }, 5, '8/10'],
  ['past its date', {}, 5, '×'],
  ['a name that is only like hers', { attempts: [attempt(1, 8, { name: 'Adda' })] }, 5, '×'],
  ['before its date', {}, 3, '…'],
  ['not open yet', { dueAt: MONDAY - 9 * DAY }, -1, '…'],
  ['no date, in its week', { dueAt: null }, 6, '…'],
  ['no date, after a week', { dueAt: null }, 8, '×'],
  ['set for others', BLUE, 5, '–'],
  ['a room without her', { kind: 'room', attempts: [attempt(0, 1, { personId: 'ben' })] }, 5, '–'],
])('a cell: %s', (_, about, day, sign) => {
  const [column] = columnsOf(worksOf(reportOn(0, {}, about)), PEOPLE);
  expect(signOf(cellOf(column, 'ada', MONDAY + day * DAY))).toBe(sign);
});

test('a name that fits two counts for neither, and one settled as nobody is not to match', () => {
  const attempts = [attempt(1, 8, { name: 'Sam' }), attempt(2, 8, { name: 'X', personId: null })];
  const [{ results, toMatch }] = worksOf(reportOn(0, {}, { attempts }));
  expect([results.size, toMatch]).toEqual([0, 1]);
});

const own = { id: 'own', pupilIds: ['ada'] };
const room = { id: 'room', kind: 'room', attempts: [attempt(0, 1, { name: 'Fox' })] };
test.each([
  [
    'groups share a week',
    [
      [0, RED],
      [6, BLUE],
    ],
    ['Blue-6 Red-0'],
  ],
  [
    'weeks stay apart',
    [
      [6, RED],
      [7, BLUE],
    ],
    ['Blue-7', 'Red-6'],
  ],
  [
    'two rounds',
    [
      [0, RED],
      [3, RED],
      [0, BLUE],
      [3, BLUE],
    ],
    ['Blue-3 Red-3', 'Blue-0 Red-0'],
  ],
  [
    'her own does not part the groups',
    [
      [0, own],
      [1, RED],
      [1, BLUE],
    ],
    ['Blue-1 Red-1', 'own'],
  ],
  [
    'a room stands alone',
    [
      [0, BLUE],
      [1, room],
    ],
    ['room', 'Blue-0'],
  ],
])('columns: %s', (_, set, expected) => {
  const columns = columnsOf(
    worksOf(...set.map(([day, about]) => reportOn(day, {}, about))),
    PEOPLE,
  );
  expect(columns.map(({ works }) => works.map(({ report }) => report.id).join(' '))).toEqual(
    expected,
  );
});

test('whatever shares a column, each of a pupil’s works is in one cell, and they add up to her total', () => {
  const ids = fc.subarray(PEOPLE.map(({ id }) => id));
  const set = fc.tuple(fc.nat(20), ids, ids, fc.nat(10));
  fc.assert(
    fc.property(fc.array(set), fc.subarray(PEOPLE), (all, shown) => {
      const works = worksOf(
        ...all.map(([day, pupilIds, done, right]) =>
          reportOn(day, Object.fromEntries(done.map((id) => [id, right])), { pupilIds }),
        ),
      );
      const { rows, columns } = bookOf(works, shown, MONDAY);
      for (const { id, right } of rows) {
        const cells = columns.map((column) => cellOf(column, id, MONDAY));
        const hers = cells.flatMap(({ work }) => (work ? works.indexOf(work) : []));
        expect(hers.sort((a, b) => a - b)).toEqual(
          [...works.keys()].filter((at) => concerns(works[at], id)),
        );
        expect(cells.reduce((sum, { score }) => sum + (score?.right ?? 0), 0)).toBe(right);
      }
    }),
  );
});

test.each([
  ['', '', 3],
  ['2026-09-08', '', 2],
  ['', '2026-09-08', 2],
  ['2026-09-08', '2026-09-08', 1],
  ['2026-09-09', '2026-09-07', 0],
])('from %j to %j holds %i', (from, to, amount) => {
  expect(setBetween(worksOf(reportOn(0), reportOn(1), reportOn(2)), from, to)).toHaveLength(amount);
});

test.each([
  [{ ada: 2, ben: 9 }, null],
  [{ ada: 2, ben: 9, cy: 5 }, 50],
  [{ ada: 2, ben: 9, cy: 5, sam: 6 }, 55],
])('the median of %j is %s', (scores, median) => {
  expect(pointOf(worksOf(reportOn(0, scores))[0], 'ada')).toMatchObject({ own: 20, median });
});

test('the CSV has numbers, and says which list a shared column was for each pupil', () => {
  const works = worksOf(reportOn(0, { ada: 8 }, RED), reportOn(1, {}, BLUE));
  const i18n = setupI18n({ locale: 'en', messages: { en: {} } });
  const [headings, ada, ben] = bookRows(bookOf(works, PEOPLE, MONDAY + 9 * DAY), i18n);
  expect(headings[5]).toBe('2026-09-07 Blue: List 1 / Red: List 0 · Asked');
  expect(ada).toEqual(['Ada Testwell', 'Red', 8, 10, 8, 10, 'Red: List 0']);
  expect(ben).toEqual(['Ben Okafor', 'Red', 0, 0, '', '', 'Missing · Red: List 0']);
});
