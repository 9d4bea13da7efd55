import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useReading } from '@/records/document/use-records';
import { reportFormat } from '@/records/results/report-record';
import { latestReportIds } from '@/records/results/reports';
import { hasServer } from '@/shared/browser/server';
import { joinParts } from '@/shared/i18n/direction';
import { useFormats } from '@/shared/i18n/formats';
import { useWayNames } from '@/shared/questions/way-names';
import { LinkRows } from '@/shared/ui/link-rows';
import { ShowOlder, useHowMany } from '@/shared/ui/show-older';
import { titleOfRoom } from './room-title';
import { Section } from './section';

/** The board, rooms where there is a server, and the reports of both. */
export function PastRooms(): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const [most, showMore] = useHowMany(3);
  const { rooms, total } = useReading([reportFormat], ['rooms', most], async (records) => {
    const ids = await latestReportIds(records, 'kind', 'room');
    return { rooms: await records.some(reportFormat, ids.slice(0, most)), total: ids.length };
  });
  const nameOfWay = useWayNames();
  return (
    <Section
      heading={t`Whole class`}
      icon="board"
      accent="green"
      pitch={
        total === 0 &&
        t`Play together on the projector, in teams or with printed answer cards. Each game’s report is kept here.`
      }
      add={{ to: '/board', label: t`On the board` }}
      also={hasServer && { to: '/rooms?host', label: t`Host a room` }}
    >
      <LinkRows
        rows={rooms.map((report) => ({
          to: `/reports/${report.id}`,
          title: titleOfRoom(report),
          detail: joinParts([
            ...report.ways.map(nameOfWay),
            formatDate(report.createdAt),
            t`${plural({ players: report.attempts.length }, { one: '# player', other: '# players' })}`,
          ]),
        }))}
      />
      {total > most && <ShowOlder label={t`Show older games`} onClick={showMore} />}
    </Section>
  );
}
