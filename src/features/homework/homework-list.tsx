import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactElement } from 'react';
import { linesOf } from '@/records/results/register';
import { turnoutOf } from '@/records/results/turnout';
import { TellPupils } from '@/records/homework/tell-pupils';
import { useSecrets } from '@/shared/boxes/secrets';
import { hasServer } from '@/shared/browser/server';
import { Failure } from '@/shared/forms/failure';
import { ShowOlder, useHowMany } from '@/shared/ui/show-older';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { collectAllHomework } from './collecting/collect';
import { useWhen } from './use-when';
import { useLatestHomework, type SetHomework } from '@/records/homework/homework';
import { usePeopleOf } from '@/records/classes/use-people';

/** The newest first, each with how many are in. Results are collected for all, shown or not. */
export function HomeworkList(): ReactElement {
  const { t } = useLingui();
  const [most, showMore] = useHowMany();
  const { latest, total } = useLatestHomework(most);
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
      {!error && <TellPupils />}
      {latest.length > 0 && (
        <Tiles>
          {latest.map((one) => (
            <HomeworkTile key={one.homework.id} {...one} />
          ))}
        </Tiles>
      )}
      {total > most && <ShowOlder label={t`Show older homework`} onClick={showMore} />}
    </>
  );
}

function HomeworkTile({ homework, report }: SetHomework): ReactElement {
  const { t, i18n } = useLingui();
  const whenOf = useWhen();
  const { id, title, classId } = report;
  const { forWhom } = homework.assignment;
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
      <p>{[forWhom, whenOf(homework.assignment)].filter(Boolean).join(' · ')}</p>
      {unread > 0 && <p>{t`${unread} could not be read`}</p>}
    </Tile>
  );
}
