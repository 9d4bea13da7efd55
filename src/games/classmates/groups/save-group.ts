import { withGroup } from '@/engine/people/groups';
import type { Person } from '@/engine/people/people';
import { changeClass } from '@/records/classes/classes';
import { changeRecords } from '@/records/document/records';
import { reportFormat } from '@/records/results/report-record';

/** With no members it is deleted. Under a new name it keeps its homework, and stays chosen. */
export async function saveGroup(
  classId: string,
  before: string | null,
  name: string,
  isMember: (person: Person) => boolean,
): Promise<void> {
  const renamed = (group: string): string => (group === before ? name : group);
  await changeClass(classId, ({ people, practiceGroup = '', askGroup = '' }) => ({
    people: withGroup(people, before, name, isMember),
    practiceGroup: renamed(practiceGroup),
    askGroup: renamed(askGroup),
  }));
  if (before === null || before === name) return;
  await changeRecords(async (document) => {
    const ids = await document.stored.ids(reportFormat, 'classId', classId);
    for (const report of await document.some(reportFormat, ids))
      if (report.groups?.includes(before))
        await document.put(reportFormat, { ...report, groups: report.groups.map(renamed) });
  });
}
