import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { keepSeat, useKeptSeats } from './connection/seats';
import type { KeptSeat } from './connection/seats-save';

interface OpenRoomsProps {
  code?: string;
  /** For the room's own page. Anywhere else, a press goes to that page. */
  onResume?: (seat: KeptSeat) => void;
}

/** This device's seats in one room. With no code: the rooms that it hosts, and its latest seat. */
export function OpenRooms({ code, onResume }: OpenRoomsProps): ReactNode {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const seats = useKeptSeats();
  const offered = seats.filter((seat) =>
    code ? seat.code === code : seat === seats.at(-1) || seat.name === null,
  );

  function resume(seat: KeptSeat): void {
    keepSeat(seat);
    if (onResume) onResume(seat);
    else navigate(`/rooms/${seat.code}`);
  }

  if (offered.length === 0) return null;
  return (
    <Row>
      {offered.reverse().map((seat) => (
        <Button key={seat.token} look="primary" accent="yellow" onClick={() => resume(seat)}>
          {t`Back to ${{ code: seat.code }} as ${{ name: seat.name ?? t`the host` }}`}
        </Button>
      ))}
    </Row>
  );
}
