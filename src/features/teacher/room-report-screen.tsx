import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import { ClassSelect } from '@/records/classes/class-select';
import { usePeopleOf } from '@/records/classes/use-people';
import { useRecord } from '@/records/document/use-records';
import { asMarked } from '@/records/results/marked';
import { PrintedReport } from '@/records/results/printed-report';
import { reportFormat } from '@/records/results/report-record';
import { ReportView } from '@/records/results/report-view';
import { deleteReport, giveClass } from '@/records/results/reports';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { useWayNames } from '@/shared/questions/way-names';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { Row } from '@/shared/ui/layout';
import { titleOfRoom } from './room-title';

export function RoomReportScreen(): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const [, navigate] = useLocation();
  const { id = '', paper } = useParams();
  const stored = useRecord(reportFormat, id);
  const nameOfWay = useWayNames();
  const people = usePeopleOf(stored?.classId ?? null);
  const moving = useTask(async (classId: string | null) => stored && giveClass(stored, classId));
  if (stored?.kind !== 'room') return <NotFound back="/teacher" />;

  const report = { ...asMarked(stored), title: titleOfRoom(stored) };
  const props = { report, people, nameOfWay };
  const route = `/reports/${report.id}`;
  return (
    <Screen title={report.title} accent="green" back={paper ? route : '/teacher'}>
      {paper ? (
        <PrintedReport {...props} />
      ) : (
        <>
          <p>{formatDate(report.createdAt)}</p>
          <ReportView {...props} printAt={`${route}/print`} />
          <ClassSelect
            detail={t`The report goes in its mark book.`}
            classId={report.classId}
            onChange={moving.queue}
          />
          <Failure error={moving.error} />
          <Row>
            <ConfirmButton
              label={t`Delete this report`}
              question={t`This game’s report will be deleted. Your data can bring it back for 30 days.`}
              onConfirm={() =>
                deleteReport(report).then(() => navigate('/teacher', { replace: true }))
              }
            />
          </Row>
        </>
      )}
    </Screen>
  );
}
