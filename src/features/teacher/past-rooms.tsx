import type { ReactElement } from 'react';
import { useReports } from '../../shared/reports/reports';
import { useMessages } from './messages';
import { Shelf, ShelfItems } from './shelf';

export function PastRooms(): ReactElement {
  const { teacher: t, common } = useMessages();
  const rooms = useReports('room');
  return (
    <Shelf
      text={t.rooms}
      icon="phone"
      accent="green"
      addAt="/rooms?host"
      isEmpty={rooms.length === 0}
    >
      <ShelfItems
        items={rooms.map(({ id, title, createdAt, attempts }) => ({
          to: `/reports/${id}`,
          title,
          detail: `${common.date(createdAt)} · ${t.players(attempts.length)}`,
        }))}
      />
    </Shelf>
  );
}
