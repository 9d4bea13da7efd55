import { newClass, newPerson } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { packMarks } from '@/records/results/marks';
import { NO_RESULTS, reportFormat } from '@/records/results/report-record';
import { longestTask } from './long-tasks';
import { madeUp, madeUpName, markFor } from './made-up';
import { onPhone, type Rig } from './phone';
import { report } from './report';
import { addRecords, stored } from './school-years';

const BOOK = { pupils: 35, homeworks: 120, words: 20 };
const APART_MS = 2 * 86_400_000;

/** The widest it can be: all is set for everyone, so no two share a column. Names are typed, and so must be matched. */
export function benchMarks({ browser, site }: Rig): Promise<void> {
  const people = Array.from({ length: BOOK.pupils }, (_, at) =>
    newPerson(`${at}`, { given: madeUpName(), family: madeUpName() }),
  );
  const reports = Array.from({ length: BOOK.homeworks }, (_, at) => {
    const words = Array.from({ length: BOOK.words }, madeUp);
    const createdAt = Date.now() - at * APART_MS;
    const attempts = people.map(({ id, given, family }) => ({
      id,
      name: `${given} ${family}`,
      at: createdAt,
      marks: [packMarks(words.map(markFor))],
    }));
    const about = { id: `list-${at}`, title: `List ${at}`, createdAt, dueAt: null, language: 'en' };
    return stored(reportFormat, {
      ...NO_RESULTS,
      ...{ ...about, words, attempts },
      kind: 'homework',
      classId: 'year',
      ways: ['spell'],
    });
  });
  return onPhone(
    browser,
    async (phone) => {
      const { page } = phone;
      await page.goto(`${site}packs/new`);
      await page.getByLabel('Words', { exact: true }).fill('otter');
      await page.getByRole('button', { name: 'Save pack' }).click();
      await page.waitForURL((address) => !address.pathname.endsWith('new'));
      await addRecords(page, [stored(classFormat, newClass('year', 'Year 3', people)), ...reports]);

      const link = page.locator('a[href$="/year/marks"]');
      const opening = await longestTask(phone, `${site}classmates/year`, link, async () => {
        // Looking for the grid is itself work for the page.
        await page.waitForTimeout(8000);
        await page.locator('[role=grid][aria-busy=false]').waitFor();
      });
      const size = `${BOOK.pupils} × ${BOOK.homeworks}`;
      report(`Longest task opening a mark book of ${size}`, opening, 'ms', { atMost: 100 });
    },
    { serviceWorkers: 'block' },
  );
}
