import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { LessonView, Moment } from '@/engine/wake-up/lesson-view';
import { levelOf } from '@/engine/wake-up/levels';
import type { TeacherPose } from '@/shared/classroom/teacher-art';
import { levelName } from '../lesson-texts';
import styles from './classroom.module.css';
import { Desks } from './desks';
import { MOMENT_TEXTS } from './moment-texts';
import { RoomFrame, type RoomProps } from './room-frame';
import { RoomFront } from './room-front';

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

export function Classroom({ lesson, live, panel }: RoomProps<LessonView>): ReactElement {
  const { t } = useLingui();
  const { outcome, second, moment } = lesson;
  const { seconds } = levelOf(lesson.levelId);
  const chalked = !live
    ? !outcome && t(levelName(lesson.levelId))
    : moment !== 'lesson' && t(MOMENT_TEXTS[moment]);

  return (
    <RoomFrame className={styles.room} moment={live ? moment : null} panel={panel}>
      <RoomFront
        progress={seconds ? second / seconds : (second / SECONDS_TO_FILL) % 1}
        pose={outcome ? (outcome === 'won' ? 'pleased' : 'cross') : POSES[moment]}
        chalk={
          chalked && (
            <>
              {chalked}
              {live && moment === 'ready' && <b>{lesson.countdown}</b>}
            </>
          )
        }
      />
      <Desks lesson={lesson} live={live} />
    </RoomFrame>
  );
}
