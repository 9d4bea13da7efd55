import { useMessages } from './messages';
import { keyOfSeat } from './seat-keys';

/** More names than this would still be being read out when the next roll call came. */
const MOST_NAMED = 3;

/** Says who sits at some seats: “Mei at desk 3”, or for a crowd, “desks 1, 2, 4 and 5”. */
export function useRoll(students: readonly { who: number }[]): (seats: number[]) => string {
  const t = useMessages().wakeUp;
  const nameAt = (seat: number): string => t.names[students[seat]?.who ?? 0] ?? '';
  return (seats) =>
    seats.length > MOST_NAMED
      ? t.desks(seats.map(keyOfSeat))
      : t.several(seats.map((seat) => t.atDesk(nameAt(seat), keyOfSeat(seat))));
}
