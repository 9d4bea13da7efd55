import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { isAwake } from '@/engine/wake-up/lesson';
import { sleepinessOf, seatsWhere } from '@/engine/wake-up/lesson-view';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import { isFresh, type TermStudent } from '@/engine/wake-up/second-term/seating';
import { useSeatNames } from '../classroom/seat-names';

/** The class in words, for a screen reader. What most needs a move comes first, in case the rest is cut short. */
export function useClassReport(lesson: TermView): () => string {
  const { t } = useLingui();
  const { students } = lesson;
  const namesAt = useSeatNames(students);
  return () => {
    const about = (
      say: (names: string) => string,
      test: (student: TermStudent) => boolean,
    ): string => {
      const seats = seatsWhere(students, test);
      return seats.length > 0 ? say(namesAt(seats)) : '';
    };
    const parts = [
      about(
        (names) => t`Chatterbox tiring: ${names}.`,
        ({ trait, energy }) => trait === 'chatterbox' && sleepinessOf(energy) > 0,
      ),
      about(
        (names) => t`Snorer drooping: ${names}.`,
        (student) => student.trait === 'snorer' && !isFresh(student),
      ),
      about(
        (names) => t`Asleep: ${names}.`,
        (student) => !isAwake(student),
      ),
      about(
        (names) => t`Bored: ${names}.`,
        (student) => isAwake(student) && !isFresh(student),
      ),
      `${t`${plural({ bolts: lesson.bolts }, { one: '# bolt', other: '# bolts' })}`}.`,
      lesson.noise > 0 && `${t`Noise ${{ percent: lesson.noise }}%`}.`,
    ];
    return parts.filter(Boolean).join(' ');
  };
}
