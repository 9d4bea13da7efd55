import { memo, type ReactElement } from 'react';
import { isAwake, TAPS_IN_A_ROW, type Happening, type Student } from '../../engine/wake-up/lesson';
import { lookOf } from '../../engine/wake-up/lesson-view';
import { usePress } from '../../shared/play/press';
import { Icon } from '../../shared/ui/icon';
import { StudentArt } from './art/student-art';
import styles from './desk.module.css';
import { useMessages } from './messages';
import { keyOfSeat } from './seat-keys';

/** The latest tap on a desk. */
export interface Jolt {
  count: number;
  gain: number;
}

interface DeskProps extends Student {
  seat: number;
  /** A yawn or a coffee at this desk. */
  call: Happening | undefined;
  /** `dark` hides the meter, and `judged` shows the teacher's verdict. */
  mode: 'idle' | 'active' | 'dark' | 'judged';
  jolt: Jolt | undefined;
  onTap: (seat: number) => void;
}

export const Desk = memo(function Desk({
  seat,
  call,
  mode,
  jolt,
  onTap,
  ...student
}: DeskProps): ReactElement {
  const t = useMessages().wakeUp;
  const press = usePress(() => onTap(seat));
  const { who, energy, heavy } = student;
  const awake = isAwake(student);
  const look = lookOf(energy);
  const playable = mode === 'active' || mode === 'dark';

  return (
    <button
      type="button"
      className={styles.desk}
      data-testid="student"
      data-energy={energy}
      data-mode={mode}
      data-calling={call !== undefined}
      aria-label={t.student(keyOfSeat(seat), t.looks[look] ?? '', heavy)}
      aria-keyshortcuts={keyOfSeat(seat)}
      aria-disabled={!playable}
      tabIndex={playable ? 0 : -1}
      {...(playable && press)}
    >
      <span className={styles.student} data-jolt={jolt && jolt.count % 2}>
        <StudentArt
          who={who}
          look={look}
          heavy={heavy}
          yawning={call?.kind === 'yawn'}
          coffee={call?.kind === 'coffee'}
        />
      </span>
      <span className={styles.front}>
        <kbd>{keyOfSeat(seat)}</kbd>
        <span className={styles.meter}>
          <span
            data-state={!awake ? 'asleep' : look < 2 ? 'fresh' : 'drowsy'}
            style={{ transform: `scaleX(${energy / 100})` }}
          />
        </span>
      </span>
      <span
        aria-hidden
        className={styles.gain}
        data-jolt={jolt && jolt.count % 2}
        data-loss={jolt !== undefined && jolt.gain < 0}
      >
        {jolt && (jolt.gain > 0 ? `+${jolt.gain}` : jolt.gain)}
      </span>
      {call && (
        <span
          className={styles.badge}
          data-accent="cyan"
          data-text={`×${TAPS_IN_A_ROW - call.taps}`}
        />
      )}
      {mode === 'judged' && (
        <span className={styles.badge} data-accent={awake ? 'green' : 'red'}>
          <Icon name={awake ? 'check' : 'close'} />
        </span>
      )}
    </button>
  );
});
