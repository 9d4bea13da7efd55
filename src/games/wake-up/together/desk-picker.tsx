import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { StudentArt } from '@/shared/avatars/student-art';
import { classmate } from '@/shared/avatars/students';
import { useGameKeys } from '@/shared/play/game-keys';
import { focusOnMount } from '@/shared/ui/focus';
import { keyOfSeat, seatOfKey } from '../classroom/seat-keys';
import { deskLabel } from '../classroom/seat-names';
import styles from './desk-picker.module.css';

interface DeskPickerProps {
  students: readonly { who: number; energy: number }[];
  label: string;
  /** False while a tap may still be one that was meant for the question. */
  ready: boolean;
  onPick: (seat: number) => void;
}

/**
 * The projector's desks, without their meters: to know who needs a nudge, a player must look up.
 * A screen reader cannot, so it is told.
 */
export function DeskPicker({ students, label, ready, onPick }: DeskPickerProps): ReactElement {
  const { i18n } = useLingui();
  const pick = (seat: number | null): unknown =>
    ready && seat !== null && students[seat] && onPick(seat);
  useGameKeys((event) => void pick(seatOfKey(event)));

  return (
    <div
      className={styles.picker}
      style={{ '--across': students.length / 2 }}
      dir="ltr"
      role="group"
      aria-label={label}
      tabIndex={-1}
      ref={focusOnMount}
    >
      {students.map(({ who, energy }, seat) => (
        <button
          key={seat}
          type="button"
          aria-label={deskLabel(seat, { who, energy }, i18n)}
          aria-keyshortcuts={keyOfSeat(seat)}
          aria-disabled={!ready}
          onClick={() => pick(seat)}
        >
          <span>
            <StudentArt student={classmate(who)} look={1} />
          </span>
          <b>{keyOfSeat(seat)}</b>
        </button>
      ))}
    </div>
  );
}
