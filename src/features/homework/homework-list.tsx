import { useQuery } from '@tanstack/react-query';
import { useMemo, useState, type ReactElement } from 'react';
import { homeworkFormat } from '../../games/words/homework/homework-record';
import { hasServer } from '../../shared/browser/server';
import { Failure } from '../../shared/forms/failure';
import { useMessages as useReportMessages } from '../../shared/reports/messages';
import { registerOf } from '../../shared/reports/register';
import { turnoutOf } from '../../shared/reports/turnout';
import { useSecrets } from '../../shared/sealed/secrets';
import { useRecords } from '../../shared/storage/use-records';
import { Button } from '../../shared/ui/button';
import { Row } from '../../shared/ui/layout';
import { Tile, Tiles } from '../../shared/ui/tiles';
import { collectAllHomework } from './collect';
import { useHomework, type SetHomework } from './homework';
import { KeyWarning } from './key-warning';
import { useMessages } from './messages';
import { usePeopleOf } from './use-people';

const AT_ONCE = 6;

/** The newest first, each with how many are in. Results are collected for all, shown or not. */
export function HomeworkList(): ReactElement {
  const t = useMessages().homework;
  const all = [...useRecords(homeworkFormat)].sort(
    (a, b) => b.assignment.setAt - a.assignment.setAt,
  );
  const [shown, show] = useState(AT_ONCE);
  const secrets = useSecrets();
  const { error } = useQuery({
    queryKey: ['all-homework', secrets.length],
    queryFn: collectAllHomework,
    enabled: hasServer,
    staleTime: 0,
  });
  return (
    <>
      <Failure error={error} />
      {all.length > 0 && (
        <>
          <Tiles>
            {all.slice(0, shown).map(({ id }) => (
              <Found key={id} id={id} />
            ))}
          </Tiles>
          <KeyWarning offersBackup />
        </>
      )}
      {shown < all.length && (
        <Row>
          <Button onClick={() => show(shown + 2 * AT_ONCE)}>{t.older}</Button>
        </Row>
      )}
    </>
  );
}

function Found({ id }: { id: string }): ReactElement | undefined {
  const found = useHomework(id);
  return found && <HomeworkTile {...found} />;
}

function HomeworkTile({ homework, report }: SetHomework): ReactElement {
  const { homework: t, common } = useMessages();
  const { id, title, createdAt, dueAt, classId } = report;
  const unread = homework.setAside.length + homework.newer.length;
  const people = usePeopleOf(classId);
  const register = useMemo(() => registerOf(report, people), [report, people]);
  const { reports } = useReportMessages();
  return (
    <Tile
      to={`/homework/${id}`}
      icon="chart"
      accent="orange"
      title={title}
      detail={turnoutOf(report, register, reports)}
    >
      <p>{dueAt === null ? t.setOn(common.date(createdAt)) : t.due(common.date(dueAt))}</p>
      {unread > 0 && <p>{t.notRead(unread)}</p>}
    </Tile>
  );
}
