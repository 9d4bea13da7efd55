import type { ReactElement } from 'react';
import { studentOf } from '@/shared/avatars/avatar-code';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { StudentArt } from '@/shared/avatars/student-art';
import { classmate, type StudentLook } from '@/shared/avatars/students';
import { Icon, type IconName } from '@/shared/ui/icon';
import styles from './pupils.module.css';
import { REACTIONS, type Pose, type SceneMoment } from './reactions';

/** Who sits on each side of her, from the nearest out. A narrow room shows only the nearest. */
const NEIGHBOURS = [
  [0, 1, 6, 9],
  [5, 2, 3, 4],
];

const BUBBLES: Partial<Record<SceneMoment, IconName>> = { right: 'check', wrong: 'bulb' };

interface PupilsProps {
  moment: SceneMoment;
  /** Counts the answers, so that a second right one in a row is cheered afresh. */
  answers: number;
}

function Seated(props: { student: StudentLook; pose: Pose; answers: number }): ReactElement {
  const { student, pose, answers } = props;
  const cheering = pose === 'cheering';
  return (
    <div className={styles.student} data-hop={cheering ? answers % 2 : undefined}>
      <StudentArt student={student} look={pose === 'hand-up' ? 0 : 1} cheering={cheering} />
    </div>
  );
}

/** Her own student, as tall as the place that she is given. */
export function OwnPupil({ moment, answers }: PupilsProps): ReactElement {
  const student = studentOf(useOwnAvatar());
  const bubble = BUBBLES[moment];
  return (
    <div className={styles.own}>
      <Seated student={student} pose={REACTIONS[moment].own} answers={answers} />
      {bubble && (
        <span key={answers} className={styles.bubble} data-icon={bubble}>
          <Icon name={bubble} />
        </span>
      )}
    </div>
  );
}

/** A row of desks, with hers in the middle. */
export function Pupils({ isStill, ...own }: PupilsProps & { isStill: boolean }): ReactElement {
  const pose = isStill ? 'sitting' : REACTIONS[own.moment].classmates;
  const [before, after] = NEIGHBOURS.map((side, at) => (
    <div key={at} className={styles.side}>
      {side.map((who, away) => (
        <div key={who} className={styles.neighbour} style={{ '--away': away + 1 }}>
          <Seated student={classmate(who)} pose={pose} answers={own.answers} />
        </div>
      ))}
    </div>
  ));
  return (
    <div className={styles.row}>
      {before}
      <OwnPupil {...own} />
      {after}
    </div>
  );
}
