import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tidy } from '@/engine/letters';
import { newPerson, splitName } from '@/engine/people/people';
import { flagsOf } from '@/records/results/flags';
import { hardestWords } from '@/records/results/hardest';
import { GRADES, packMarks, unpackMarks } from '@/records/results/marks';
import { linesOf } from '@/records/results/register';
import { withAttempts } from '@/records/results/report-record';
import { reportRows } from '@/records/results/report-rows';
import { turnoutOf } from '@/records/results/wording';
import { fixture } from '../../support/fixtures';
import { en } from '../../support/messages';

const people = [
  ...['Sam Testwell', 'Sam Example', 'José Muñoz', 'Ana Gil', 'Anna Gil', '王 伟'].map((name) =>
    newPerson(name, splitName(name)),
  ),
  newPerson('Katherine Sample', { given: 'Katherine', family: 'Sample', preferred: 'Kit' }),
];
const attempt = (name, at, marks = 'F\nF', more = {}) => ({
  id: name + at,
  name,
  at,
  marks: [marks],
  ...more,
});
const report = { ...fixture('reports').state, ways: ['spell'], attempts: [] };
const registerWith = (attempts, people, kind = 'homework') =>
  linesOf({ ...report, kind, attempts }, people);
const summaryOf = ({ entries }) =>
  entries.map(({ name, number, attempt }) => [name, number, attempt.at]);

test('marks come back as they were packed, whatever was typed', () => {
  const wrong = fc.array(
    fc.string({ unit: fc.constantFrom(...'aF \t\n王') }).map((text) => `${text}x`),
  );
  const mark = fc.option(fc.record({ grade: fc.constantFrom(...GRADES), wrong }));
  fc.assert(
    fc.property(fc.array(mark), (marks) => {
      expect(unpackMarks(packMarks(marks), marks.length)).toEqual(
        marks.map((one) => one && { grade: one.grade, wrong: one.wrong.map(tidy) }),
      );
    }),
  );
});

test.each([
  [' sam  TESTWELL ', 'Sam Testwell'],
  ['Testwell, Sam', 'Sam Testwell'],
  ['Sam T.', 'Sam Testwell'],
  ['Sam Testwel', undefined],
  ['jose', 'José Muñoz'],
  ['Ana Gil', 'Ana Gil'],
  ['Kit', 'Katherine Sample'],
  ['Katherine', 'Katherine Sample'],
  ['王伟', '王 伟'],
  ['Sam', undefined],
  ['Batman', undefined],
  ['???', undefined],
])('“%s” is %s', (typed, id) => {
  expect(registerWith([{ name: typed }], people).entries[0].person?.id).toBe(id);
});

test('a second attempt follows the first, in whichever order they arrive', () => {
  const attempts = [
    attempt('José', 3),
    attempt('Bo', 2),
    attempt('jose munoz', 1),
    attempt('BO', 4),
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(attempts, { minLength: 4 }), (arrived) => {
      expect(summaryOf(registerWith(arrived, people))).toEqual([
        ['Bo', 1, 2],
        ['Bo', 2, 4],
        ['José Muñoz', 1, 1],
        ['José Muñoz', 2, 3],
      ]);
    }),
  );
});

test('the teacher’s word parts two Sams, and overrules a match', () => {
  const register = registerWith(
    [
      attempt('Sam', 1, 'F', { personId: 'Sam Testwell' }),
      attempt('Sam', 2, 'F', { personId: 'Sam Example' }),
      attempt('Kit', 3, 'F', { personId: null }),
    ],
    people,
  );
  expect(register.entries.map(({ name }) => name)).toEqual(['Kit', 'Sam Example', 'Sam Testwell']);
  expect(register.missing).toEqual(people.slice(2));
});

test('an attempt counts once, and is never replaced', () => {
  const first = attempt('Bo', 1);
  const once = withAttempts(report, [first, first]);
  expect(withAttempts(once, [{ ...first, marks: ['N\nN'] }]).attempts).toEqual([first]);
});

test('attempts go by when they were made, not by when they reached the server', () => {
  const attempts = [
    attempt('Bo', 50, 'F\nF', { madeAt: 2 }),
    attempt('Bo', 60, 'F\nN', { madeAt: 1 }),
  ];
  expect(summaryOf(registerWith(attempts, []))).toEqual([
    ['Bo', 1, 60],
    ['Bo', 2, 50],
  ]);
});

const { createdAt, dueAt } = report;
test.each([
  ['handed in on the due date', { at: dueAt }, {}, []],
  ['handed in after it', { at: dueAt + 1, madeAt: dueAt }, {}, ['late']],
  ['with no due date', { at: dueAt + 1 }, { dueAt: null }, []],
  ['made on a clock five minutes slow', { madeAt: createdAt - 300_000 }, {}, []],
  ['made a day before it was set', { madeAt: createdAt - 86_400_000 }, {}, ['too-early']],
  ['from a link that old, stored by version 1', { at: createdAt - 86_400_000 }, {}, ['too-early']],
  ['with no mark for a word', { marks: ['F'] }, { required: [[0, 1]] }, ['marks-missing']],
  ['with none for a word that is not asked', { marks: ['F'] }, { required: [[0]] }, []],
  ['of one who came late to a room', { marks: ['\nF'] }, { kind: 'room' }, []],
])('the flags of an attempt %s', (_, own, about, flags) => {
  expect(flagsOf({ ...report, ...about }, { ...attempt('Bo', createdAt), ...own })).toEqual(flags);
});

test.each([
  [['Kit', 'Katherine'], people, '1 of 7 handed in'],
  [['Kit', 'Batman', 'Sam'], people, '1 of 7 handed in · 2 names to match'],
  [['Kit', 'Batman', 'KIT'], [], '2 pupils have handed in'],
])('%j are counted', (names, inClass, said) => {
  const register = registerWith(
    names.map((name) => attempt(name, 1)),
    inClass,
  );
  expect(turnoutOf(report, register, en.i18n)).toBe(said);
});

test('the hardest words go by the share of first attempts that were asked', () => {
  const attempts = [
    attempt('Ada', 1, 'L\tottr\nN'),
    attempt('Bo', 1, 'N\toter\tottr\toter\n'),
    attempt('Cy', 1, 'F\n'),
    attempt('Cy', 2, 'N\toter\nF'),
  ];
  expect(hardestWords(report, registerWith(attempts, []), 'spell')).toEqual([
    { word: 'colour', missed: 1, asked: 1, mistake: undefined },
    { word: 'otter', missed: 2, asked: 3, mistake: 'ottr' },
  ]);
});

test('the spreadsheet has what was typed, what was late, and who is missing', () => {
  const at = new Date(2027, 0, 5, 12).getTime();
  const register = registerWith([attempt('Sam T', at, 'L\toter\n')], people.slice(0, 2));
  expect(reportRows(report, register, String, en.i18n)).toEqual([
    [
      'Pupil',
      'Name given',
      'Attempt',
      'Date',
      'Way to play',
      'Right first time',
      'Asked',
      'otter',
      'colour',
      'Notes',
    ],
    ['Sam Testwell', 'Sam T', 1, '2027-01-05', 'spell', 0, 1, 'Right in the end: oter', '', 'Late'],
    ['Sam Example'],
  ]);
});

test.each([
  ['that she said is nobody in the class', {}, '0 of 7 handed in'],
  ['from a slip that was replaced', { hasOldSlip: true }, '0 of 7 handed in · 1 name to match'],
])('a result %s', (_, more, said) => {
  const register = registerWith([{ ...attempt('Batman', 1), personId: null, ...more }], people);
  expect(turnoutOf(report, register, en.i18n)).toBe(said);
});
