import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState, type ReactElement } from 'react';
import { homeworkFormat } from '@/records/homework/homework-record';
import { linesOf } from '@/records/results/register';
import { turnoutOf } from '@/records/results/turnout';
import { useSecrets } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { useFormats } from '@/shared/i18n/formats';
import { useRecords } from '@/shared/storage/use-records';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { collectAllHomework } from './collecting/collect';
import { useHomework, type SetHomework } from './homework';
import { KeyWarning } from './report/key-warning';
import { usePeopleOf } from './report/use-people';

const AT_ONCE = 6;

/** The newest first, each with how many are in. Results are collected for all, shown or not. */
export function HomeworkList(): ReactElement {
  const { t } = useLingui();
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
          <Button onClick={() => show(shown + 2 * AT_ONCE)}>{t`Show older homework`}</Button>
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
  const { t, i18n } = useLingui();
  const { formatDate } = useFormats();
  const { id, title, createdAt, dueAt, classId } = report;
  const unread = homework.setAside.length + homework.newer.length;
  const people = usePeopleOf(classId);
  const register = useMemo(() => linesOf(report, people), [report, people]);
  return (
    <Tile
      to={`/homework/${id}`}
      icon="chart"
      accent="orange"
      title={title}
      detail={turnoutOf(report, register, i18n)}
    >
      <p>
        {dueAt === null
          ? t`Set ${{ date: formatDate(createdAt) }}`
          : t`Due ${{ date: formatDate(dueAt) }}`}
      </p>
      {unread > 0 && <p>{t`${unread} could not be read`}</p>}
    </Tile>
  );
}
