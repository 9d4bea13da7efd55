import { memo, type ReactElement } from 'react';
import { PAPER } from './palette';
import palette from './palette.module.css';
import { Stroke, Pieces, Sleeve } from './shapes';
import { BackHair, Head } from './student-head';
import { CHEER, LOOKS, YAWN } from './student-poses';
import { Book, DeskArt, Mug, Nightcap, Pillow } from './student-props';
import type { StudentLook } from './students';

export interface StudentArtProps {
  student: StudentLook;
  /** From 0, bright-eyed, to 5, face down. From 3 up they are asleep. */
  look: number;
  heavy?: boolean;
  yawning?: boolean;
  cheering?: boolean;
  coffee?: boolean;
  /** Takes the place of their own hat. It is drawn round the middle of the face. */
  wears?: ReactElement;
  /** Stands on the desk. */
  has?: ReactElement;
}

export const StudentArt = memo(function StudentArt(props: StudentArtProps): ReactElement {
  const { student, look, heavy = false, yawning = false, coffee = false, wears, has } = props;
  const pose = yawning ? YAWN : props.cheering ? CHEER : (LOOKS[look] ?? LOOKS[0]);
  // A sleeper's neon goes out, so that the sleepers can be picked out of a class at a glance.
  const shirt = pose.asleep
    ? `var(--unmixed, color-mix(in srgb, ${student.shirt} 30%, #69649c))`
    : student.shirt;

  return (
    <svg
      aria-hidden
      className={palette.art}
      viewBox="0 0 100 100"
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMax meet"
    >
      <g transform={pose.head}>
        <BackHair student={student} />
      </g>
      <g transform={pose.body}>
        <path d="M-19 4V-12Q-19-28 0-29Q19-28 19-12V4Z" fill={shirt} />
        <path d="M-9-28l3 9 6-5 6 5 3-9Z" fill={PAPER} strokeWidth={1.2} />
      </g>
      <DeskArt />
      {heavy ? <Pillow /> : <Book />}
      <Sleeve d={pose.arms} colour={shirt} width={8} />
      <g transform={pose.head}>
        <Head student={student} mood={pose.mood} wears={heavy ? <Nightcap /> : wears} />
      </g>
      {pose.fingers && <Stroke d={pose.fingers} width={6.4} />}
      <path d={pose.hands} fill={student.skin} />
      {pose.fingers && <Stroke d={pose.fingers} colour={student.skin} width={3.2} />}
      {pose.marks && (
        <>
          <Stroke d={pose.marks} colour="var(--panel)" width={7} />
          <Stroke
            d={pose.marks}
            colour={yawning ? 'var(--yellow)' : 'var(--cyan)'}
            width={yawning ? 2.8 : 4}
          />
        </>
      )}
      {coffee ? <Mug /> : !heavy && (has ?? <Pieces of={student.pet} />)}
    </svg>
  );
});
