import type { ReactElement, ReactNode } from 'react';
import palette from '@/shared/avatars/palette.module.css';
import { TeacherArt, type TeacherPose } from '@/shared/classroom/teacher-art';
import type { Place } from './places/place';
import styles from './scenery.module.css';

interface SceneryProps {
  place: Place;
  pose: TeacherPose;
  children?: ReactNode;
}

/** A place's front wall, with the teacher before it. A narrow screen sees only its middle. */
export function Scenery({ place, pose, children }: SceneryProps): ReactElement {
  return (
    <div className={styles.scenery} style={{ '--paint': place.paint }}>
      {place.passing && (
        <div className={styles.movingView}>
          <svg
            aria-hidden
            className={palette.art}
            viewBox="0 0 1600 120"
            preserveAspectRatio="none"
          >
            {place.passing}
            <g transform="translate(800)">{place.passing}</g>
          </svg>
        </div>
      )}
      <div className={styles.wall}>
        <svg
          aria-hidden
          className={palette.art}
          viewBox="-400 0 800 120"
          preserveAspectRatio="xMidYMax slice"
        >
          {place.wall}
        </svg>
      </div>
      <div className={styles.middle}>
        <div className={styles.teacher}>
          <TeacherArt pose={pose} />
        </div>
        {children}
      </div>
    </div>
  );
}
