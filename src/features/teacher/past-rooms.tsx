import type { ReactElement } from 'react';
import { useWayNames } from '../../games/words/learn/way-names';
import { useReports } from '../../shared/reports/reports';
import { useMessages } from './messages';
import { titleOfRoom } from './room-title';
import { Shelf, ShelfItems } from './shelf';

export function PastRooms(): ReactElement {
  const { teacher: t, common } = useMessages();
  const rooms = useReports('room');
  const nameOfWay = useWayNames();
  return (
    <Shelf
      text={t.rooms}
      icon="phone"
      accent="green"
      addAt="/rooms?host"
      isEmpty={rooms.length === 0}
    >
      <ShelfItems
        items={rooms.map((report) => ({
          to: `/reports/${report.id}`,
          title: titleOfRoom(report),
          detail: [
            ...report.ways.map(nameOfWay),
            common.date(report.createdAt),
            t.players(report.attempts.length),
          ].join(' · '),
        }))}
      />
    </Shelf>
  );
}
