import { useLingui } from '@lingui/react/macro';
import { startTransition, useState, type ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { classFormat } from '@/records/classes/class-record';
import { isCurrent } from '@/records/classes/classes';
import { useReading, useRecords } from '@/records/document/use-records';
import { latestHomework } from '@/records/homework/homework';
import { homeworkFormat } from '@/records/homework/homework-record';
import { TellPupils } from '@/records/homework/tell-pupils';
import { linesOf } from '@/records/results/register';
import { reportFormat } from '@/records/results/report-record';
import { turnoutOf } from '@/records/results/wording';
import { joinParts } from '@/shared/i18n/direction';
import { LinkRows } from '@/shared/ui/link-rows';
import { ShowOlder } from '@/shared/ui/show-older';
import { useWhen } from './about';
import { CollectAllHomework } from './collecting/collect-all';
import { needingTeacher } from './needs-teacher';

const BATCH = 6;

/** What needs her today, and the rest when she asks. Results are collected for all, shown or not. */
export function HomeworkList(): ReactElement {
  const { t, i18n } = useLingui();
  const [whenOf, [now]] = [useWhen(), useState(Date.now)];
  const [least, setLeast] = useState(0);
  const { latest, total } = useReading(
    [homeworkFormat, reportFormat],
    ['latest', least],
    (records) => latestHomework(records, Math.max(least, BATCH)),
  );
  const classes = byId(useRecords(classFormat));

  const all = latest.map(({ homework, report }) => {
    const { id, assignment, setAside, newer } = homework;
    const schoolClass = classes.get(report.classId ?? '');
    const lines = linesOf(report, schoolClass?.people ?? []);
    const unread = setAside.length + newer.length;
    return {
      ...{ homework, report },
      isArchived: schoolClass !== undefined && !isCurrent(schoolClass),
      isUrgent: newer.length > 0 || (schoolClass !== undefined && lines.toMatch > 0),
      to: `/homework/${id}`,
      title: report.title,
      detail: joinParts([assignment.forWhom, whenOf(assignment)]),
      status: joinParts([
        turnoutOf(report, lines, i18n),
        unread > 0 && t`${unread} could not be read`,
      ]),
    };
  });
  const rows = [...new Set([...needingTeacher(all, now), ...(least > 0 ? all : [])])];
  const showOlder = (): void => startTransition(() => setLeast(2 * rows.length + BATCH));

  return (
    <>
      <CollectAllHomework>
        <TellPupils />
      </CollectAllHomework>
      <LinkRows rows={rows} />
      {total > rows.length && <ShowOlder label={t`Show older homework`} onClick={showOlder} />}
    </>
  );
}
