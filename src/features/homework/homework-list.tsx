import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import { usePeopleOf } from '@/records/classes/use-people';
import { useLatestHomework, type SetHomework } from '@/records/homework/homework';
import { TellPupils } from '@/records/homework/tell-pupils';
import { linesOf } from '@/records/results/register';
import { turnoutOf } from '@/records/results/turnout';
import { joinParts } from '@/shared/i18n/direction';
import { ShowOlder, useHowMany } from '@/shared/ui/show-older';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { CollectAllHomework } from './collecting/collect-all';
import { useWhen } from './use-when';

/** The newest first, each with how many are in. Results are collected for all, shown or not. */
export function HomeworkList(): ReactElement {
  const { t } = useLingui();
  const [most, showMore] = useHowMany();
  const { latest, total } = useLatestHomework(most);
  return (
    <>
      <CollectAllHomework>
        <TellPupils />
      </CollectAllHomework>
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
      <p>{joinParts([forWhom, whenOf(homework.assignment)])}</p>
      {unread > 0 && <p>{t`${unread} could not be read`}</p>}
    </Tile>
  );
}
