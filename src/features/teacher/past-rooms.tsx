import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useReading } from '@/records/document/use-records';
import { reportFormat } from '@/records/results/report-record';
import { latestReports } from '@/records/results/reports';
import { hasServer } from '@/shared/browser/server';
import { joinParts } from '@/shared/i18n/direction';
import { useFormats } from '@/shared/i18n/formats';
import { useWayNames } from '@/shared/questions/way-names';
import { ShowOlder, useHowMany } from '@/shared/ui/show-older';
import { titleOfRoom } from './room-title';
import { Section, SectionItems } from './section';

/** The board, rooms where there is a server, and the reports of both. */
export function PastRooms(): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const [most, showMore] = useHowMany();
  const { latest: rooms, total } = useReading([reportFormat], ['rooms', most], (records) =>
    latestReports(records, 'room', most),
  );
  const nameOfWay = useWayNames();
  return (
    <Section
      text={{
        heading: t`Whole class`,
        pitch: t`Play together on the projector, in teams or with printed answer cards. Each game’s report is kept here.`,
        add: t`On the board`,
      }}
      icon="board"
      accent="green"
      addAt="/board"
      also={hasServer && { at: '/rooms?host', label: t`Host a room` }}
      isEmpty={rooms.length === 0}
    >
      <SectionItems
        items={rooms.map((report) => ({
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
