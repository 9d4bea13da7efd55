import type { ReactElement, ReactNode } from 'react';
import { Blackboard } from '@/shared/classroom/blackboard';
import { Bookshelf, WallWindow } from '@/shared/classroom/room-props';
import { TeacherArt, type TeacherPose } from '@/shared/classroom/teacher-art';
import styles from './classroom.module.css';

interface RoomFrontProps {
  /** How much of the board is filled, from 0 to 1. */
  progress: number;
  pose: TeacherPose;
  /** Written large across the board. */
  chalk: ReactNode;
}

/** The wall that the class faces, with the teacher at her blackboard. */
export function RoomFront({ progress, pose, chalk }: RoomFrontProps): ReactElement {
  return (
    <div className={styles.front}>
      <div className={styles.prop}>
        <WallWindow />
      </div>
      <div className={styles.board}>
        <Blackboard progress={progress}>
          {chalk && (
            <p className={styles.chalk} aria-hidden>
              {chalk}
            </p>
          )}
        </Blackboard>
        <div className={styles.teacher}>
          <TeacherArt pose={pose} />
        </div>
      </div>
      <div className={styles.prop}>
        <Bookshelf />
      </div>
    </div>
  );
}
