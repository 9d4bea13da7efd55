import { expect, onTestFinished, test, vi } from 'vitest';
import { blankReport, latestHomework, openHomework } from '@/records/homework/homework';
import { homeworkFormat } from '@/records/homework/homework-record';
import { reportFormat } from '@/records/results/report-record';
import { recordsIn } from '../../support/documents';
import { fixture } from '../../support/fixtures';
import { DAY, MONDAY } from '../../support/mark-book';

const SAMPLE = fixture('homework').state;

/** On day 100, with a homework set and due on each of the days before, and one more. */
async function termWith(other) {
  vi.setSystemTime(MONDAY + 100 * DAY);
  onTestFinished(() => void vi.useRealTimers());
  const records = recordsIn(new Map());
  const daily = Array.from({ length: 100 }, (_, day) => ({ id: `${day}`, set: day, due: day }));
  for (const { id, set, opens, due, isClosed } of [...daily, { id: 'other', ...other }]) {
    const dates = { setAt: MONDAY + set * DAY, dueAt: due === null ? null : MONDAY + due * DAY };
    const homework = { ...SAMPLE, id, assignment: { ...SAMPLE.assignment, ...dates, isClosed } };
    homework.assignment.opensAt = opens && MONDAY + opens * DAY;
    await records.put(homeworkFormat, homework);
    // A report that has results keeps its date when its homework is opened again.
    const createdAt = dates.setAt;
    await records.put(reportFormat, { ...blankReport(homework), classId: 'c', createdAt });
  }
  return records;
}

const idsOf = (all) => all.map(({ homework }) => homework.id);

test.each([
  ['set long ago, and not yet due', { set: 0, due: 120 }, true],
  ['set long ago, and just overdue', { set: 0, due: 87 }, true],
  ['set long ago, and long overdue', { set: 0, due: 85 }, false],
  ['with no date, in its fourth week', { set: 73, due: null }, true],
  ['set long ago with no date, and opened again', { set: 0, opens: 99, due: null }, true],
  ['with no date, in its fifth week', { set: 71, due: null }, false],
])('behind many newer ones, homework that is %s', async (_, other, isOpen) => {
  const records = await termWith(other);
  const { latest, total } = await latestHomework(records, 6);
  expect(idsOf(latest).includes('other')).toBe(isOpen);
  expect([latest.length, total]).toEqual([28 + Number(isOpen), 101]);
  expect(idsOf(await openHomework(records, 'c')).includes('other')).toBe(isOpen);
});

test('pupils are not given homework that is closed, nor that of another class', async () => {
  const records = await termWith({ set: 99, due: 120, isClosed: true });
  expect(idsOf(await openHomework(records, 'c'))).not.toContain('other');
  expect(await openHomework(records, 'd')).toEqual([]);
});
