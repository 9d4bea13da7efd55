import { inBatches } from '@/engine/collections';
import { classFormat } from '@/records/classes/class-record';
import { useReading } from '@/records/document/use-records';
import { reportFormat } from '@/records/results/report-record';
import { workOf, type Work } from './work';

/** Each read ends a task, so a year's reports are marked in many short ones. */
const AT_ONCE = 4;

/** A class's homework and room games, the oldest first. */
export function useWorks(classId: string): Work[] {
  return useReading([reportFormat, classFormat], ['mark book', classId], async (records) => {
    const people = (await records.get(classFormat, classId))?.people ?? [];
    const ids = await records.ids(reportFormat, 'classId', classId);
    const works: Work[] = [];
    for (const batch of inBatches(ids, AT_ONCE))
      for (const report of await records.some(reportFormat, batch))
        works.push(workOf(report, people));
    return works.sort((a, b) => a.report.createdAt - b.report.createdAt);
  });
}
