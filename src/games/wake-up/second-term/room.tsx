import { useCallback, type ReactElement } from 'react';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import { planOf } from '@/engine/wake-up/second-term/plans';
import { useGameKeys } from '@/shared/play/game-keys';
import { RoomFrame, type RoomProps } from '../classroom/room-frame';
import { seatOfKey } from '../classroom/seat-keys';
import { FrontWall } from './front-wall';
import { OwnDesk } from './own-desk';
import { PLACES } from './places/places';
import styles from './room.module.css';
import { Seats } from './seats';
import { makeMove } from './second-term-store';
import { toolOfKey } from './tool-keys';
import { useMoves, type MakeMove } from './use-moves';

/** The room of one of the term's levels. */
export function LevelRoom(props: RoomProps<TermView>): ReactElement {
  const { levelId } = props.lesson;
  const onMove = useCallback<MakeMove>((move) => makeMove(levelId, move), [levelId]);
  return <TermRoom {...props} onMove={onMove} />;
}

interface TermRoomProps extends RoomProps<TermView> {
  /** It must not change, or every desk is drawn again. */
  onMove: MakeMove;
  /** False while the number keys answer a question. */
  hasSeatKeys?: boolean;
}

export function TermRoom(props: TermRoomProps): ReactElement {
  const { lesson, live, panel, onMove, hasSeatKeys = true } = props;
  const moves = useMoves(onMove);
  const shown = { lesson, live, moves };

  useGameKeys((event) => {
    if (!live) return;
    const [seat, tool] = [seatOfKey(event), toolOfKey(event, planOf(lesson).tools)];
    if (hasSeatKeys && seat !== null && seat < lesson.students.length) moves.aim(seat);
    else if (tool) moves.hold(tool);
  });

  return (
    <RoomFrame className={styles.room} moment={live ? lesson.moment : null} panel={panel}>
      <FrontWall {...shown} />
      <div
        className={styles.floor}
        style={{ '--floor': PLACES[lesson.levelId].floor }}
        data-own-sound
      >
        <div className={styles.seats}>
          <Seats {...shown} />
        </div>
        <div className={styles.ownDesk}>
          <OwnDesk {...shown} />
        </div>
      </div>
    </RoomFrame>
  );
}
