import type { ReactElement, ReactNode } from 'react';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import { PLANS } from '@/engine/wake-up/second-term/plans';
import { useGameKeys } from '@/shared/play/game-keys';
import { RoomFrame } from '../classroom/room-frame';
import { seatOfKey } from '../classroom/seat-keys';
import { FrontWall } from './front-wall';
import { OwnDesk } from './own-desk';
import { PLACES } from './places/places';
import styles from './room.module.css';
import { Seats } from './seats';
import { toolOfKey } from './tool-keys';
import { useMoves } from './use-moves';

interface RoomProps {
  lesson: TermView;
  live: boolean;
  panel: ReactNode;
}

export function TermRoom({ lesson, live, panel }: RoomProps): ReactElement {
  const { levelId } = lesson;
  const { held, hold, aim, last, lastTaps } = useMoves(levelId);

  useGameKeys((event) => {
    if (!live) return;
    const [seat, tool] = [seatOfKey(event), toolOfKey(event, PLANS[levelId].tools)];
    if (seat !== null && seat < lesson.students.length) aim(seat);
    else if (tool) hold(tool);
  });

  return (
    <RoomFrame className={styles.room} moment={live ? lesson.moment : null} panel={panel}>
      <FrontWall lesson={lesson} live={live} held={held} />
      <div className={styles.floor} style={{ '--floor': PLACES[levelId].floor }} data-own-sound>
        <div className={styles.seats}>
          <Seats
            lesson={lesson}
            live={live}
            held={held}
            last={last}
            lastTaps={lastTaps}
            onAim={aim}
          />
        </div>
        <div className={styles.ownDesk}>
          <OwnDesk lesson={lesson} live={live} held={held} last={last} onHold={hold} />
        </div>
      </div>
    </RoomFrame>
  );
}
