import type { ReactElement } from 'react';
import { box, ring } from '@/shared/ui/signs/shapes';
import { Tube } from '@/shared/ui/signs/tube';
import '@/shared/ui/fonts/sign-rest.css';

export function WakeUpSign(): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 200 140" width="100%" height="100%">
      <Tube hue="violet" width={3.5} solid d="M22 100c0-20 14-26 38-26s38 6 38 26Z" />
      <g transform="translate(60 67) rotate(18)">
        <Tube hue="yellow" width={3.5} solid d={ring(0, 0, 26)} />
        <Tube
          hue="orange"
          width={3}
          solid
          d="M-26-2c-5-26 12-28 19-28l-3-7 13 7 7-5 1 7c11 2 18 10 15 26L17-14Q0-6-14-13Z"
        />
        <Tube hue="text" width={2.4} d={`M-16 2q5 6 10 0M6 2q5 6 10 0${ring(0, 14, 3)}`} />
      </g>
      <Tube hue="violet" width={3.5} solid d={box(13, 93, 94, 17, 8)} />
      <Tube hue="yellow" width={3} solid d={box(42, 95, 18, 15, 7) + box(60, 95, 18, 15, 7)} />
      <Tube hue="yellow" d="M9 112h182M24 112v19m152-19v19" />
      <Tube hue="cyan" width={3} d="M91 34h10L91 45h10M108 10h16l-16 18h16" />
      <g transform="translate(154 81) rotate(8)">
        <Tube hue="yellow" width={3} solid d="M-24-18a9 9 0 0 1 14-10ZM24-18a9 9 0 0 0-14-10Z" />
        <Tube hue="red" width={3.5} solid d={`${ring(0, 0, 21)}M-12 18l-5 9m29-9 5 6`} />
        <Tube hue="text" width={2.6} d="M0-12V0l8 6" />
        <Tube
          hue="yellow"
          width={2.6}
          d="M-30-8q-4 9 0 18M30-8q4 9 0 18M0-37v-9m-15 6-3-6m33 6 3-6"
        />
      </g>
    </svg>
  );
}
