import { useCallback, type ReactElement, type ReactNode } from 'react';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import { planOf } from '@/engine/wake-up/second-term/plans';
import { useGameKeys } from '@/shared/play/game-keys';
import { RoomFrame } from '../classroom/room-frame';
import { seatOfKey } from '../classroom/seat-keys';
import { FrontWall } from './front-wall';
import { OwnDesk } from './own-desk';
import { PLACES } from './places/places';
import styles from './room.module.css';
import { Seats } from './seats';
import { makeMove } from './second-term-store';
import { toolOfKey } from './tool-keys';
import { useMoves, type MakeMove } from './use-moves';

interface RoomProps {
  lesson: TermView;
  live: boolean;
  panel: ReactNode;
}

/** The room of one of the term's levels. */
export function LevelRoom(props: RoomProps): ReactElement {
  const { levelId } = props.lesson;
  const onMove = useCallback<MakeMove>((move) => makeMove(levelId, move), [levelId]);
  return <TermRoom {...props} onMove={onMove} />;
}

interface TermRoomProps extends RoomProps {
  /** It must not change, or every desk is drawn again. */
  onMove: MakeMove;
  /** False while the number keys answer a question. */
  hasSeatKeys?: boolean;
}

export function TermRoom(props: TermRoomProps): ReactElement {
  const { lesson, live, panel, onMove, hasSeatKeys = true } = props;
  const { levelId } = lesson;
  const { held, hold, aim, last, lastTaps } = useMoves(onMove);

  useGameKeys((event) => {
    if (!live) return;
    const [seat, tool] = [seatOfKey(event), toolOfKey(event, planOf(lesson).tools)];
    if (hasSeatKeys && seat !== null && seat < lesson.students.length) aim(seat);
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
