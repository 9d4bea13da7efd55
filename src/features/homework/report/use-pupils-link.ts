import { useMemo } from 'react';
import { useReading, useRecord } from '@/records/document/use-records';
import { recentHomework, type SetHomework } from '@/records/homework/homework';
import { homeworkFormat } from '@/records/homework/homework-record';
import { MOST_LOOKED_AT, weekOf } from '@/records/homework/pupil-lists';
import { slipsFormat } from '@/records/pupils/slips-record';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { pupilsLink } from '../links';

/** The link to hand out, and the groups that it is for if it carries more than this homework. */
export function usePupilsLink({ homework, report }: SetHomework): {
  link: string;
  carries: string[];
} {
  const site = useSiteAddress();
  const classId = report.classId ?? '';
  const slips = useRecord(slipsFormat, classId);
  const recent = useReading([homeworkFormat], ['recent', classId, homework.code], (records) =>
    classId && !homework.code
      ? recentHomework(records, classId, MOST_LOOKED_AT)
      : Promise.resolve([]),
  );
  const { id, pupilIds, createdAt } = report;
  return useMemo(() => {
    const week = weekOf(
      { homework, report: { id, pupilIds, createdAt } },
      recent,
      slips?.slips ?? [],
    );
    const carries =
      week?.homework.map(({ assignment }) => assignment.forWhom ?? assignment.title) ?? [];
    return { link: pupilsLink(site, homework, week), carries };
  }, [site, homework, id, pupilIds, createdAt, recent, slips]);
}
