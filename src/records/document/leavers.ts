import { classFormat } from '@/records/classes/class-record';
import { slipsFormat } from '@/records/pupils/slips-record';
import { reportFormat } from '@/records/results/report-record';
import type { TeacherDocument } from './document';
import type { History } from './history';
import { splitPath } from './history-record';
import { rowKey } from './rows';

/**
 * A removed pupil's void slips, and her place among those whom work was set for, are needed for as
 * long as she can be brought back. They go once her class's history has purged her.
 */
export async function forgetLeavers(
  document: TeacherDocument,
  path: string,
  history: History,
): Promise<void> {
  const [store, classId] = splitPath(path);
  if (store !== classFormat.key) return;
  const rows = history.rows();
  function stays(personId: string): boolean {
    const row = rowKey('people', personId);
    return rows.has(row) || history.deletedAt(row) === null;
  }

  const known = await document.get(slipsFormat, classId);
  const slips = known?.slips.filter(({ personId }) => stays(personId)) ?? [];
  if (known && slips.length < known.slips.length)
    await document.put(slipsFormat, { ...known, slips });

  const ids = await document.stored.ids(reportFormat, 'classId', classId);
  for (const report of await document.some(reportFormat, ids))
    if (report.pupilIds && !report.pupilIds.every(stays))
      await document.put(reportFormat, { ...report, pupilIds: report.pupilIds.filter(stays) });
}
