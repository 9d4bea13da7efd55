import type { ReactElement } from 'react';
import { useLocation, useParams } from 'wouter';
import type { Person } from '../../engine/people/people';
import { useWayNames } from '../../games/words/learn/way-names';
import { ConfirmButton } from '../../shared/forms/confirm-button';
import { PrintedReport } from '../../shared/reports/printed-report';
import { ReportView } from '../../shared/reports/report-view';
import { deleteReport, useReports } from '../../shared/reports/reports';
import { NotFound } from '../../shared/screen/not-found';
import { Screen } from '../../shared/screen/screen';
import { Row } from '../../shared/ui/layout';
import { useMessages } from './messages';
import { titleOfRoom } from './room-title';

/** A room knows nicknames only, so there is no class to match them to. */
const NOBODY: Person[] = [];

export function RoomReportScreen(): ReactElement {
  const { teacher: t, common } = useMessages();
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
          <p>{common.date(report.createdAt)}</p>
          <ReportView {...props} printAt={`${route}/print`} />
          <Row>
            <ConfirmButton
              label={t.deleteReport}
              question={t.reallyDeleteReport}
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
