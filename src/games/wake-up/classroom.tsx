import type { ReactElement, ReactNode } from 'react';
import type { LessonView, Moment } from '../../engine/wake-up/lesson-view';
import { levelOf } from '../../engine/wake-up/levels';
import { Blackboard } from './art/blackboard';
import { Bookshelf, WallWindow } from './art/room-props';
import { TeacherArt, type TeacherPose } from './art/teacher-art';
import styles from './classroom.module.css';
import { Desks } from './desks';
import { useMessages } from './messages';
import { Stage } from './stage';

const POSES: Record<Moment, TeacherPose> = {
  ready: 'greeting',
  lesson: 'writing',
  glance: 'suspicious',
  glanced: 'glancing',
  film: 'writing',
  'hush-coming': 'suspicious',
  hush: 'listening',
};

/** In an endless lesson the teacher fills the board in this time, wipes it and starts again. */
const SECONDS_TO_FILL = 60;

interface ClassroomProps {
  lesson: LessonView;
  live: boolean;
  /** The briefing before a lesson, or the result after it. */
  panel: ReactNode;
}

export function Classroom({ lesson, live, panel }: ClassroomProps): ReactElement {
  const t = useMessages().wakeUp;
  const { outcome, second, moment } = lesson;
  const { seconds } = levelOf(lesson.levelId);
  const chalked = !live
    ? !outcome && t.levelName(lesson.levelId)
    : moment !== 'lesson' && t.moments[moment];

  return (
    <Stage className={styles.room} moment={live ? moment : null} panel={panel}>
      <div className={styles.front}>
        <div className={styles.prop}>
          <WallWindow />
        </div>
        <div className={styles.board}>
          <Blackboard progress={seconds ? second / seconds : (second / SECONDS_TO_FILL) % 1}>
            {chalked && (
              <p className={styles.chalk} aria-hidden>
                {chalked}
                {live && moment === 'ready' && <b>{lesson.countdown}</b>}
              </p>
            )}
          </Blackboard>
          <div className={styles.teacher}>
            <TeacherArt
              pose={outcome ? (outcome === 'won' ? 'pleased' : 'cross') : POSES[moment]}
            />
          </div>
        </div>
        <div className={styles.prop}>
          <Bookshelf />
        </div>
      </div>
      <Desks lesson={lesson} live={live} />
    </Stage>
  );
}
