import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { Moment } from '@/engine/wake-up/lesson-view';
import type { TermMoment } from '@/engine/wake-up/second-term/lesson-view';
import { focusOnMount } from '@/shared/ui/focus';
import { MOMENT_TEXTS } from './moment-texts';
import styles from './room-frame.module.css';

export interface LessonProps<View> {
  lesson: View;
  /** It is being played, and is neither waiting behind its briefing nor over. */
  live: boolean;
}

export interface RoomProps<View> extends LessonProps<View> {
  /** The briefing before a lesson, or the result after it. */
  panel: ReactNode;
}

interface RoomFrameProps {
  /** Lays out the room, which is a grid. */
  className: string | undefined;
  /** Null unless the lesson is being played. */
  moment: Moment | TermMoment | null;
  panel: ReactNode;
  children: ReactNode;
}

/** The lit frame round a room, with a panel beside or below it. */
export function RoomFrame({ className, moment, panel, children }: RoomFrameProps): ReactElement {
  const { t } = useLingui();
  return (
    <div className={styles.stage} data-panel={Boolean(panel)}>
      <div className={styles.frame}>
        <div
          className={`${styles.room} ${className}`}
          // Desks keep their places and their numbers in every language.
          dir="ltr"
          data-moment={moment}
          // Outside an application, a screen reader keeps digits and letters for its own commands.
          role={moment ? 'application' : 'group'}
          aria-label={t`Classroom`}
          tabIndex={-1}
          ref={moment ? focusOnMount : undefined}
        >
          {children}
        </div>
      </div>
      <p className="visually-hidden" aria-live="assertive">
        {moment && t(MOMENT_TEXTS[moment])}
      </p>
      {panel && <div className={styles.panel}>{panel}</div>}
    </div>
  );
}
