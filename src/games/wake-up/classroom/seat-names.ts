import { useLingui } from '@lingui/react/macro';
import { useFormats } from '@/shared/i18n/formats';
import { keyOfSeat } from './seat-keys';
import { STUDENT_NAMES } from './student-names';

/** More names than this would still be being read out when the next roll call came. */
const MOST_NAMED = 3;

/** Says who sits at some seats: “Mei at desk 3”, or for a crowd, “desks 1, 2, 4 and 5”. */
export function useSeatNames(students: readonly { who: number }[]): (seats: number[]) => string {
  const { t } = useLingui();
  const { formatList } = useFormats();
  const nameAt = (seat: number): string =>
    STUDENT_NAMES.map((line) => t(line))[students[seat]?.who ?? 0] ?? '';
  return (seats) =>
    seats.length > MOST_NAMED
      ? t`desks ${{ keys: formatList(seats.map(keyOfSeat)) }}`
      : formatList(
          seats.map((seat) => t`${{ name: nameAt(seat) }} at desk ${{ key: keyOfSeat(seat) }}`),
        );
}
