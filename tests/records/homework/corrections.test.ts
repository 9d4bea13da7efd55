import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ownInWeek } from '@/features/homework/pupil/own-homework';
import { assignmentFor } from '@/records/homework/assignments';
import { correctedFrom, withEntries } from '@/records/homework/corrections';
import { blankReport } from '@/records/homework/homework';
import { placedEntries } from '@/records/homework/homework-record';
import { inWeekOf, weekOf } from '@/records/homework/pupil-lists';
import { asMarked } from '@/records/results/marked';
import { fixture } from '../../support/fixtures';

const entriesOf = (...words) => words.map((word) => ({ word, hint: '' }));
const assignment = {
  ...fixture('homework-link').state,
  ways: ['spell'],
  supports: {},
  setAt: Date.now(),
  dueAt: null,
  list: { language: 'fr', entries: entriesOf('le chevall', 'la vache', 'le chat') },
};
const reportWith = (...marks) => ({
  ...blankReport({ id: 'h', assignment }),
  attempts: marks.map((packed, at) => ({ id: `${at}`, name: 'Ada', at, marks: [packed] })),
});

test.each([
  ['the right spelling, marked wrong', 'L\tle cheval', 'F'],
  ['the right spelling at the second try', 'N\tle shval\tLe cheval\tle cheval', 'L\tle shval'],
  ['another mistake', 'N\tle chevo', 'N\tle chevo'],
  ['the teacher’s own slip', 'F', 'F'],
])('after the pack is mended, %s', (_, before, after) => {
  const mended = correctedFrom(entriesOf('la vache', 'le cheval', 'le lapin'), assignment);
  const { report } = withEntries(assignment, reportWith(`${before}\nF\nN`), mended);
  expect(asMarked(report)).toMatchObject({
    words: ['le cheval', 'la vache', 'le chat'],
    attempts: [{ marks: [`${after}\nF\nN`] }],
  });
});

test('however words are added, removed and replaced, a mark stays with its word', () =>
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom('add', 'remove', 'replace'), fc.nat(9)), { maxLength: 8 }),
      (edits) => {
        const typed = ['a', 'b', 'c'];
        let now = { assignment, report: reportWith(typed.map((one) => `N\t${one}`).join('\n')) };
        for (const [step, [edit, pick]] of edits.entries()) {
          const rows = placedEntries(now.assignment);
          const [entry] = entriesOf('qwxzjkvy'[step].repeat(6));
          const at = pick % rows.length;
          if (edit === 'add') rows.splice(at, 0, { entry });
          if (edit === 'replace') rows[at].entry = entry;
          if (edit === 'remove' && rows.length > 1) rows.splice(at, 1);
          now = withEntries(now.assignment, now.report, rows);
        }
        const { words, attempts } = asMarked(now.report);
        expect([...words].sort()).toEqual(
          now.assignment.list.entries.map(({ word }) => word).sort(),
        );
        const marks = attempts[0].marks[0].split('\n');
        for (const [at, word] of words.entries()) {
          const own = typed[assignment.list.entries.findIndex((entry) => entry.word === word)];
          expect(marks[at] ?? '').toBe(own ? `N\t${own}` : '');
        }
      },
    ),
  ));

const ADJUSTED = {
  assignment: {
    ...assignment,
    list: {
      language: 'en',
      entries: ['cat', 'dog'].map((word) => ({
        word,
        hint: 'A pet',
        otherHints: { українська: 'тварина' },
      })),
    },
  },
  adjustments: [
    { personId: 'ada', most: 1, supports: { clueAloud: true }, hintColumn: 'українська' },
  ],
};

test('one child has fewer words, more supports and her own hints, and the others see none of that', () => {
  expect(assignmentFor(ADJUSTED, 'ada')).toMatchObject({
    list: { hintLanguage: 'uk', entries: [{ word: 'cat', hint: 'тварина' }] },
    places: [0],
    supports: { clueAloud: true },
  });
  expect(JSON.stringify(assignmentFor(ADJUSTED, 'bo'))).not.toMatch(/тварина|clueAloud/);
});

test('the week’s link gives each slip its own homework, and nobody else’s', () => {
  const slips = ['ada', 'bo', 'cy', 'lost'].map((personId, at) => ({
    personId,
    key: `${at}`.repeat(64),
    replacedAt: at === 3 ? 1 : null,
  }));
  const set = (title, pupilIds, more, daysAgo = 0) => ({
    homework: {
      code: null,
      adjustments: [],
      ...more,
      assignment: {
        ...(more?.assignment ?? assignment),
        title,
        publicKey: `${title.length}`.repeat(64),
      },
    },
    report: { id: title, pupilIds, createdAt: Date.now() - daysAgo * 86_400_000 },
  });
  const red = set('Red', ['ada', 'bo', 'lost'], ADJUSTED);
  const recent = [
    red,
    set('Blue', ['cy']),
    set('Extra', ['bo'], { isPersonal: true }),
    set('Earlier', ['cy'], {}, 1),
    set('Old week', ['di'], {}, 7),
  ];
  const week = weekOf(inWeekOf(red, recent), slips);
  const seenWith = ({ key }) =>
    ownInWeek(week, { id: 'p', slips: [{ key }] }).map(
      ({ assignment: { title, list } }) => `${title} ${list.entries.length}`,
    );
  expect(slips.map(seenWith)).toEqual([['Red 1'], ['Red 2', 'Extra 3'], ['Blue 3'], []]);
  expect(JSON.stringify(week)).not.toMatch(/тварина|Extra|Earlier|Old week|"ada"/);
});
