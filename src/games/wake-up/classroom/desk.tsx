import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { isAwake } from '@/engine/wake-up/lesson';
import { sleepinessOf } from '@/engine/wake-up/lesson-view';
import { StudentArt, type StudentArtProps } from '@/shared/avatars/student-art';
import { classmate } from '@/shared/avatars/students';
import { usePress } from '@/shared/play/press';
import type { Accent } from '@/shared/ui/accent';
import { Icon, type IconName } from '@/shared/ui/icon';
import styles from './desk.module.css';
import { keyOfSeat } from './seat-keys';
import { deskLabel } from './seat-names';

/** The latest tap on a desk. */
export interface DeskTap {
  count: number;
  gain: number;
  /** How long the tool took to get there. */
  arrivalMs?: number;
}

export interface SeatProps {
  seat: number;
  who: number;
  energy: number;
  /** `dark` hides the meter, and `judged` shows the teacher's verdict. */
  mode: 'idle' | 'active' | 'dark' | 'judged';
  lastTap: DeskTap | undefined;
  onTap: (seat: number) => void;
}

interface DeskProps extends SeatProps {
  art: Omit<StudentArtProps, 'student' | 'look'>;
  /** What else a screen reader is told, after the desk, the name and the look. */
  details?: string[];
  calling?: boolean;
  /** Marks where the meter turns green. */
  notched?: boolean;
  children?: ReactNode;
}

export function Desk(props: DeskProps): ReactElement {
  const { i18n } = useLingui();
  const { seat, who, energy, mode, lastTap, onTap, art, details = [], calling, notched } = props;
  const press = usePress(() => onTap(seat));
  const awake = isAwake({ energy });
  const look = sleepinessOf(energy);
  const playable = mode === 'active' || mode === 'dark';

  return (
    <button
      type="button"
      className={styles.desk}
      style={lastTap?.arrivalMs ? { '--arrival': `${lastTap.arrivalMs}ms` } : undefined}
      data-testid="student"
      data-energy={energy}
      data-mode={mode}
      data-calling={calling}
      aria-label={[deskLabel(seat, props, i18n), ...details].join(', ')}
      aria-keyshortcuts={keyOfSeat(seat)}
      aria-disabled={!playable}
      tabIndex={playable ? 0 : -1}
      {...(playable && press)}
    >
      <span className={styles.student} data-jolt={lastTap && lastTap.count % 2}>
        <StudentArt student={classmate(who)} look={look} {...art} />
      </span>
      <span className={styles.front}>
        <kbd>{keyOfSeat(seat)}</kbd>
        <span className={styles.meter} data-notched={notched}>
          <span
            data-state={!awake ? 'asleep' : look < 2 ? 'fresh' : 'drowsy'}
            style={{ transform: `scaleX(${energy / 100})` }}
          />
        </span>
      </span>
      {props.children}
      <span
        aria-hidden
        className={styles.gain}
        data-jolt={lastTap && lastTap.count % 2}
        data-loss={lastTap !== undefined && lastTap.gain < 0}
      >
        {lastTap && (lastTap.gain > 0 ? `+${lastTap.gain}` : lastTap.gain)}
      </span>
      {mode === 'judged' && (
        <Badge accent={awake ? 'green' : 'red'} icon={awake ? 'check' : 'close'} />
      )}
    </button>
  );
}

export function Badge(props: { accent: Accent; text?: string; icon?: IconName }): ReactElement {
  return (
    <span className={styles.badge} data-accent={props.accent} data-text={props.text}>
      {props.icon && <Icon name={props.icon} />}
    </span>
  );
}
