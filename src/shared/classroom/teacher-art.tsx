import { memo, type ReactElement, type ReactNode } from 'react';
import { CYAN, PAPER, RED, YELLOW } from '@/shared/avatars/palette';
import palette from '@/shared/avatars/palette.module.css';
import { Stroke, NeonStroke, oval, sparkle } from '@/shared/avatars/shapes';
import styles from './teacher-art.module.css';
import { Arm, Body, ThumbsUp } from './teacher-body';
import { BackHead, FrontHead, SideHead } from './teacher-head';

export type TeacherPose =
  'greeting' | 'writing' | 'suspicious' | 'glancing' | 'listening' | 'pleased' | 'cross' | 'dozing';

function Neck({ tilt, children }: { tilt: number; children: ReactNode }): ReactElement {
  return <g transform={`translate(66 49) rotate(${tilt} 0 20)`}>{children}</g>;
}

const LEFT_ON_HIP = <Arm d="M51 83Q14 100 40 113" hand={[45, 114]} />;
const RIGHT_ON_HIP = <Arm d="M81 83Q118 100 92 113" hand={[87, 114]} />;
const CHALK_ARM = (
  <>
    <NeonStroke d="M17 40l-7-10" colour={PAPER} width={3.4} />
    <Arm d="M49 83Q26 76 21 50" hand={[19, 43]} />
  </>
);
const STEAM = 'M38 47l-9-2a6 6 0 0 1-11-4a7 7 0 0 1 1-14a7 7 0 0 1 13 1a6 6 0 0 1 2 10Z';

const POSES: Record<TeacherPose, ReactElement> = {
  greeting: (
    <>
      <Arm
        d="M49 83Q24 98 21 72"
        hand={[20, 64]}
        digits="M16 62l-4-7M19 59l-1-8M23 59l1-7M25 66l5-4"
      />
      <Body facing />
      {RIGHT_ON_HIP}
      <Neck tilt={5}>
        <FrontHead expression="friendly" />
      </Neck>
    </>
  ),
  writing: (
    <>
      {RIGHT_ON_HIP}
      <Body facing={false} />
      <Neck tilt={-7}>
        <BackHead />
      </Neck>
    </>
  ),
  suspicious: (
    <>
      {CHALK_ARM}
      {RIGHT_ON_HIP}
      <Body facing={false} />
      <Neck tilt={0}>
        <SideHead listening={false} />
      </Neck>
      <g className={styles.pops}>
        <path
          d={`M100 4L118 6L111 37L102 36Z${oval(105.5, 47, 5.6)}`}
          fill={YELLOW}
          strokeWidth={2}
        />
      </g>
    </>
  ),
  glancing: (
    <>
      <Body facing />
      {RIGHT_ON_HIP}
      <Neck tilt={-9}>
        <FrontHead expression="peering" />
      </Neck>
      <Arm d="M51 84Q16 100 33 74" hand={[37, 67]} digits="M39 63l4-5M41 68l5-3" />
    </>
  ),
  listening: (
    <>
      {LEFT_ON_HIP}
      <Body facing={false} />
      <Neck tilt={8}>
        <SideHead listening />
      </Neck>
      <Arm
        d="M81 84Q114 88 91 69"
        hand={[86, 62]}
        digits="M88 59q1-9-6-12M85 59q0-6-4-8M83 66l-5 1"
      />
      <NeonStroke d="M101 46q5 8 1 16M110 40q8 14 1 27" colour={YELLOW} width={2.6} />
    </>
  ),
  pleased: (
    <>
      <g className={styles.spins}>
        <Body facing />
        <ThumbsUp />
        <ThumbsUp transform="matrix(-1 0 0 1 132 0)" />
        <Neck tilt={-4}>
          <FrontHead expression="beaming" />
        </Neck>
      </g>
      <path
        className={styles.follows}
        d={sparkle(22, 34, 13) + sparkle(38, 12, 7) + sparkle(105, 22, 12) + sparkle(108, 48, 7)}
        fill={YELLOW}
        strokeWidth={1.2}
      />
    </>
  ),
  dozing: (
    <>
      <Body facing />
      <Arm d="M51 84Q34 100 38 122" hand={[39, 128]} />
      <Arm d="M81 84Q98 100 94 122" hand={[93, 128]} />
      <g transform="translate(0 5)">
        <Neck tilt={-22}>
          <FrontHead expression="dozing" />
        </Neck>
      </g>
      <NeonStroke d="M84 36h9l-9 10h9M99 12h15l-15 16h15" colour={CYAN} width={3} />
    </>
  ),
  cross: (
    <>
      <g className={styles.spins}>
        <Body facing />
        {LEFT_ON_HIP}
        {RIGHT_ON_HIP}
        <Neck tilt={0}>
          <FrontHead expression="fuming" />
        </Neck>
      </g>
      <g className={styles.follows}>
        <path d={STEAM} fill={PAPER} />
        <path d={STEAM} fill={PAPER} transform="matrix(-1 0 0 1 132 0)" />
        <Stroke
          d="M93 4q1 5-5 5M98 4q0 5 5 5M88 14q5 0 5 5M103 14q-5 0-5 5"
          colour={RED}
          width={2.8}
        />
      </g>
    </>
  ),
};

const SHEET = { 'aria-hidden': true, viewBox: '0 0 120 160', preserveAspectRatio: 'xMidYMax meet' };

export const TeacherArt = memo(function TeacherArt(props: { pose: TeacherPose }): ReactElement {
  return (
    <>
      {/* A drawing of its own, as a browser moves a whole one for free and repaints to move a part. */}
      {props.pose === 'writing' && (
        <div className={styles.writes}>
          <svg {...SHEET} className={palette.art}>
            {CHALK_ARM}
          </svg>
        </div>
      )}
      <div className={styles.sheet}>
        {/* The key starts each pose's animation afresh. */}
        <svg {...SHEET} className={palette.art} key={props.pose}>
          {POSES[props.pose]}
        </svg>
      </div>
    </>
  );
});
