import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import type { Person } from '@/engine/people/people';
import { PrintedReport } from '@/records/results/printed-report';
import { ReportView } from '@/records/results/report-view';
import { deleteReport, useReports } from '@/records/results/reports';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { useFormats } from '@/shared/i18n/formats';
import { useWayNames } from '@/shared/questions/way-names';
import { NotFound } from '@/shared/screen/not-found';
import { Screen } from '@/shared/screen/screen';
import { Row } from '@/shared/ui/layout';
import { titleOfRoom } from './room-title';

/** A room knows nicknames only, so there is no class to match them to. */
const NOBODY: Person[] = [];

export function RoomReportScreen(): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const [, navigate] = useLocation();
  const { id, paper } = useParams();
  const stored = useReports('room').find((one) => one.id === id);
  const nameOfWay = useWayNames();
  if (!stored) return <NotFound back="/teacher" />;

  const report = { ...stored, title: titleOfRoom(stored) };
  const props = { report, people: NOBODY, nameOfWay };
  const route = `/reports/${report.id}`;
  return (
    <Screen title={report.title} accent="green" back={paper ? route : '/teacher'}>
      {paper ? (
        <PrintedReport {...props} />
      ) : (
        <>
          <p>{formatDate(report.createdAt)}</p>
          <ReportView {...props} printAt={`${route}/print`} />
          <Row>
            <ConfirmButton
              label={t`Delete this report`}
              question={t`This room’s report will be deleted from this device.`}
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
