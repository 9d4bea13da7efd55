import { expect } from '@playwright/test';
import { newClass } from '@/engine/people/people';
import { BLUE, DAY, MONDAY, PEOPLE, RED, reportOn, scoring } from '../../support/mark-book';
import { writeRecord } from './storage';

const TODAY = Math.round((Date.now() - MONDAY) / DAY);
/** The Monday of a week that is over. */
const LAST = 7 * Math.floor(TODAY / 7) - 14;

function weeks() {
  const reports = [9, 10, 9, 4, 5].flatMap((ada, week) => {
    const day = LAST - 7 * (4 - week);
    return [
      reportOn(day, { ada, ben: 7, cy: 8 }, { ...RED, title: `Animals ${week + 1}` }),
      reportOn(day, { sam: 6 }, { ...BLUE, title: `Short words ${week + 1}` }),
    ];
  });
  reports[8].attempts[1].at += 5 * DAY;
  reports[9].attempts.push({ id: 'x', name: 'Sam', at: Date.now(), marks: [scoring(3)] });
  return [
    ...reports,
    reportOn(LAST + 1, { ben: 3, sam: 9 }, { kind: 'room', title: 'Friday quiz', dueAt: null }),
    reportOn(TODAY + 8, {}, { ...RED, title: 'Next week' }),
  ];
}

/** Opens the mark book of five weeks of two groups, in which Ada has slipped. */
export async function seedMarkBook(page, people = PEOPLE, reports = weeks()) {
  await page.goto('classmates/new');
  await expect
    .poll(() => page.evaluate(async () => (await indexedDB.databases()).length))
    .toBeGreaterThan(0);
  await writeRecord(page, 'classes', 'c', { version: 2, state: newClass('c', '3B', people) });
  for (const state of reports) await writeRecord(page, 'reports', state.id, { version: 2, state });
  await page.goto('classmates/c/marks');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'false');
}
