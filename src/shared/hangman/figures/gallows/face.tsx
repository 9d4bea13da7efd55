import type { ReactElement } from 'react';
import { ring } from '@/shared/ui/signs/shapes';
import { Tube } from '@/shared/ui/signs/tube';
import type { DrawingProps } from '../drawing-props';
import motion from '../motion.module.css';

const MOUTHS = [
  'M-10 7q10 11 20 0',
  'M-7 10q7 5 14 0',
  'M-7 12 7 10',
  'M-8 14q8-7 16 0',
  'M-10 13q2.5-4 5 0t5 0 5 0 5 0',
];
const SPIRAL = 'a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0';
const SWEAT = 'M39-20c-9 11-4 15 0 15s9-4 0-15Z';

function Features({ worry, outcome }: FaceProps): ReactElement {
  if (outcome === 'won') {
    return (
      <>
        <Tube hue="text" width={2.6} d="M-15-4q5-9 10 0M5-4q5-9 10 0" />
        <Tube hue="text" width={2.6} solid d="M-11 5h22c-1 16-21 16-22 0Z" />
      </>
    );
  }
  if (outcome === 'lost') {
    return (
      <>
        <Tube hue="text" width={1.7} d={`M-12-4${SPIRAL}M9-4${SPIRAL}`} />
        <Tube hue="text" width={2.4} d="M-9 12q3-5 6 0t6 0 6 0" />
      </>
    );
  }
  const tilt = worry * 1.2;
  return (
    <>
      <Tube hue="text" width={3} d={ring(-9, -3, 1.4) + ring(9, -3, 1.4)} />
      <Tube hue="text" width={2.6} d={MOUTHS[worry] ?? ring(0, 12, 4)} />
      {worry > 0 && <Tube hue="text" width={2} d={`M-15-10l9 ${-tilt}M15-10l-9 ${-tilt}`} />}
      {worry > 2 && <Tube hue="cyan" width={2.2} solid d={SWEAT} />}
    </>
  );
}

interface FaceProps {
  worry: number;
  outcome: DrawingProps['outcome'];
}

export function GallowsFace(props: FaceProps): ReactElement {
  return (
    <g transform="translate(0 27)" className={motion.appear}>
      <g transform={props.outcome === 'lost' ? 'rotate(-14)' : undefined}>
        <Features {...props} />
      </g>
    </g>
  );
}
