import type { ReactElement } from 'react';
import { box, ring } from '@/shared/ui/signs/shapes';
import { Tube } from '@/shared/ui/signs/tube';
import '@/shared/ui/fonts/sign-rest.css';

const CARD = box(-30, -44, 60, 88, 8);
const SMILE = 'M-6-9v2m12-2v2M-5 0q5 5 10 0';
const SHOULDERS = 'M-17 34c0-19 34-19 34 0';

export function ClassmatesSign(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 200 140" width="100%" height="100%">
      <g transform="translate(43 78) rotate(-10)">
        <Tube hue="pink" width={3.4} solid d={CARD} />
        <Tube hue="yellow" width={3} solid d={ring(0, -6, 17)} />
        <Tube
          hue="orange"
          width={2.6}
          solid
          d="M-23 12q4-8 3-22c0-28 40-28 40 0q-1 14 3 22-7 0-6-23Q6-13 2-21q-6 9-19 10 1 23-6 23Z"
        />
        <Tube hue="green" width={3} d={SHOULDERS} />
        <Tube hue="text" width={2.4} d={SMILE} />
      </g>
      <g transform="translate(157 78) rotate(10)">
        <Tube hue="pink" width={3.4} solid d={CARD} />
        <Tube hue="cyan" width={3} solid d={ring(0, -6, 17)} />
        <Tube hue="yellow" width={2.6} solid d="M-17-16c0-22 32-22 32 0h8Z" />
        <Tube hue="violet" width={3} d={SHOULDERS} />
        <Tube hue="text" width={2.4} d={SMILE} />
      </g>
      <g transform="translate(100 58)">
        <Tube hue="pink" solid d={CARD} />
        <Tube hue="yellow" width={6} d="M-13-16c0-18 27-18 27-1C14-5 0-6 0 9m0 16v1" />
      </g>
    </svg>
  );
}
