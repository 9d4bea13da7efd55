import type { ReactElement } from 'react';
import type { Outcome } from '@/engine/game';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';
import styles from '../classroom/classroom.module.css';
import { Desk } from '../classroom/desk';
import { DeskGrid } from '../classroom/desk-grid';
import { RoomFrame } from '../classroom/room-frame';
import { RoomFront } from '../classroom/room-front';

interface SharedClassroomProps {
  lesson: {
    students: { who: number; energy: number; nudges: number }[];
    yawning: number | null;
    worth: number;
    outcome: Outcome | null;
  };
  /** How much of the lesson has gone, from 0 to 1. */
  progress: number;
}

/** The teacher stops writing for this last part of the lesson. */
const ABOUT_TO_TURN = 0.95;

/** The classroom on a projector, which a whole class nudges from their phones. */
export function SharedClassroom({ lesson, progress }: SharedClassroomProps): ReactElement {
  const { students, yawning, worth, outcome } = lesson;
  const waiting = progress > ABOUT_TO_TURN ? 'suspicious' : 'writing';
  const pose = outcome ? (outcome === 'won' ? 'pleased' : 'cross') : waiting;
  const nudges = students.reduce((sum, student) => sum + student.nudges, 0);
  useOnChange(nudges, () => playSound('tap', nudges % 8));

  return (
    <RoomFrame className={styles.room} moment={null} panel={null}>
      <RoomFront progress={progress} pose={pose} chalk={null} />
      <DeskGrid>
        {students.map(({ who, energy, nudges: count }, seat) => (
          <Desk
            key={seat}
            {...{ seat, who, energy }}
            mode={outcome ? 'judged' : 'idle'}
            lastTap={count > 0 ? { count, gain: worth } : undefined}
            art={{ yawning: seat === yawning }}
            calling={seat === yawning}
            onTap={() => undefined}
          />
        ))}
      </DeskGrid>
    </RoomFrame>
  );
}
