import type { I18n, MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { Student } from '@/engine/wake-up/lesson';
import { sleepinessOf } from '@/engine/wake-up/lesson-view';
import { useFormats } from '@/shared/i18n/formats';
import { keyOfSeat } from './seat-keys';

const STUDENT_NAMES = [
  msg`Zuri`,
  msg`Finn`,
  msg`Amina`,
  msg`Mateo`,
  msg`Elsa`,
  msg`Kofi`,
  msg`Mei`,
  msg`Oliver`,
  msg`Priya`,
  msg`Nico`,
];

export const SLEEPINESS_NAMES = [
  msg`Bright`,
  msg`Calm`,
  msg`Bored`,
  msg`Nodding`,
  msg`Dozing`,
  msg`Snoring`,
];

function nameIn(names: MessageDescriptor[], at: number, i18n: I18n): string {
  const name = names[at];
  return name ? i18n.t(name) : '';
}

/** What a screen reader is told of a desk: its number, who sits there and how sleepy they look. */
export function deskLabel(
  seat: number,
  { who, energy }: Omit<Student, 'heavy'>,
  i18n: I18n,
): string {
  return [
    i18n.t(msg`Desk ${{ key: keyOfSeat(seat) }}`),
    nameIn(STUDENT_NAMES, who, i18n),
    nameIn(SLEEPINESS_NAMES, sleepinessOf(energy), i18n),
  ].join(', ');
}

/** More names than this would still be being read out when the next roll call came. */
const MOST_NAMED = 3;

/** Says who sits at some seats: “Mei at desk 3”, or for a crowd, “desks 1, 2, 4 and 5”. */
export function useSeatNames(students: readonly { who: number }[]): (seats: number[]) => string {
  const { t, i18n } = useLingui();
  const { formatList } = useFormats();
  const nameAt = (seat: number): string => nameIn(STUDENT_NAMES, students[seat]?.who ?? 0, i18n);
  return (seats) =>
    seats.length > MOST_NAMED
      ? t`desks ${{ keys: formatList(seats.map(keyOfSeat)) }}`
      : formatList(
          seats.map((seat) => t`${{ name: nameAt(seat) }} at desk ${{ key: keyOfSeat(seat) }}`),
        );
}
