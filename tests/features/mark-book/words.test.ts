import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sourcesOf, wordsOf } from '@/features/mark-book/pupil/words';
import { workOf } from '@/features/mark-book/work';
import { DAY, MONDAY, PEOPLE, reportOn } from '../../support/mark-book';

const attempt = (day, ...marks) => ({
  id: `${day}`,
  personId: 'ada',
  at: MONDAY + day * DAY,
  marks,
});
const asked = (day, mark, rest = {}) =>
  reportOn(day, {}, { words: ['otter'], attempts: [attempt(day, mark)], ...rest });
const wordsIn = (reports) =>
  wordsOf(
    reports.map((report) => workOf(report, PEOPLE)),
    'ada',
  );
const [quiz, again] = [
  { ways: ['quiz'] },
  (day) => ({ attempts: [attempt(0, 'N'), attempt(day, 'F')] }),
];

test.each([
  ['never missed', [asked(0, 'F')], undefined],
  ['right in the end', [asked(0, 'L\toter')], 'missed'],
  ['right since', [asked(0, 'N'), asked(7, 'F')], 'learnt'],
  ['missed again', [asked(0, 'N'), asked(7, 'F'), asked(14, 'N')], 'missed'],
  ['not asked since', [asked(0, 'N'), asked(7, '')], 'missed'],
  ['only picked out since', [asked(0, 'N'), asked(7, 'F', quiz)], 'missed'],
  ['missed in a quiz, then spelt', [asked(0, 'N', quiz), asked(7, 'F')], 'learnt'],
  ['tried again at once', [asked(0, '', again(0.01))], 'missed'],
  ['tried again another day', [asked(0, '', again(2))], 'learnt'],
  [
    'the older list done last',
    [asked(0, '', { attempts: [attempt(9, 'N')] }), asked(7, 'F')],
    'missed',
  ],
  ['right in another language', [asked(0, 'N'), asked(7, 'F', { language: 'de' })], 'missed'],
  [
    'right in one way of two',
    [asked(0, '', { ways: ['quiz', 'spell'], attempts: [attempt(0, 'N', 'F')] })],
    'missed',
  ],
])('%s', (_, reports, list) => {
  expect(Object.entries(wordsIn(reports)).find(([, words]) => words.length)?.[0]).toBe(list);
});

test('a word is set again from its place in the stored homework, and never from a room', () => {
  const homework = asked(0, 'F\nN\toter', { words: ['gone', 'otter'], dropped: [0] });
  const room = asked(1, 'N\totta\nN', { kind: 'room', words: ['otter', 'heron'] });
  expect(wordsIn([homework, room]).missed).toMatchObject([
    { word: 'otter', typed: ['otta', 'oter'], source: { reportId: homework.id, place: 1 } },
    { word: 'heron', source: undefined },
  ]);
});

test('her own homework is in the language of the homework that she last missed a word in', () => {
  const reports = [
    asked(0, 'N'),
    asked(1, 'N', { language: 'de' }),
    asked(2, 'N', { kind: 'room', language: 'fr' }),
  ];
  expect(sourcesOf(wordsIn(reports).missed)).toEqual([{ reportId: reports[1].id, place: 0 }]);
});

test('a word that was ever missed is in one list, by how it last went', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('F', 'L', 'N', '')), (marks) => {
      const { learnt, missed } = wordsIn(marks.map((mark, day) => asked(day, mark)));
      const history = marks.join('');
      expect([learnt.length, missed.length]).toEqual([
        +/[LN]F+$/.test(history),
        +/[LN]$/.test(history),
      ]);
    }),
  );
});
