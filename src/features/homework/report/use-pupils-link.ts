import { useMemo } from 'react';
import { useReading, useRecord } from '@/records/document/use-records';
import type { Week } from '@/records/homework/formats';
import { openHomework, type SetHomework } from '@/records/homework/homework';
import { homeworkFormat, type Assignment } from '@/records/homework/homework-record';
import { inWeekOf, weekOf } from '@/records/homework/pupil-lists';
import { slipsFormat } from '@/records/pupils/slips-record';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { pupilsLink } from '../links';

export interface PupilsLink {
  link: string;
  /** All that the link stands for: on a static host, the class's other homework of that week too. */
  week: Week;
  assignments: Assignment[];
  /** The groups that have homework in it, with the id of each one's. */
  carries: { id: string; name: string }[];
}

export function usePupilsLink({ homework, report }: SetHomework): PupilsLink {
  const site = useSiteAddress();
  const classId = report.classId ?? '';
  const slips = useRecord(slipsFormat, classId);
  const open = useReading([homeworkFormat], ['open', classId, homework.code], (records) =>
    classId && !homework.code ? openHomework(records, classId) : Promise.resolve([]),
  );
  const { id, pupilIds, createdAt } = report;
  return useMemo(() => {
    const all = inWeekOf({ homework, report: { id, pupilIds, createdAt } }, open);
    const week = weekOf(all, slips?.slips ?? []);
    const { code, isPersonal, adjustments } = homework;
    const needsWeek = all.length > 1 || isPersonal || (!code && adjustments.length > 0);
    const link = pupilsLink(site, homework, needsWeek ? week : null);
    const carries = all.flatMap(({ homework: { id, isPersonal, assignment } }) =>
      isPersonal ? [] : { id, name: assignment.forWhom ?? assignment.title },
    );
    return { link, week, carries, assignments: all.map((one) => one.homework.assignment) };
  }, [site, homework, id, pupilIds, createdAt, open, slips]);
}
