import type { ReactElement } from 'react';
import { box, ring } from '@/shared/ui/signs/shapes';
import { Tube } from '@/shared/ui/signs/tube';
import type { DrawingProps } from '../drawing-props';
import motion from '../motion.module.css';

interface HeadProps {
  /** From 0, fully charged, to 1, flat. */
  tired: number;
  outcome: DrawingProps['outcome'];
}

function Face({ tired, outcome }: HeadProps): ReactElement {
  if (outcome === 'won') {
    return (
      <>
        <Tube hue="yellow" d="M-29-39q9-15 18 0M11-39q9-15 18 0" />
        <Tube hue="pink" width={3} solid d="M-14-28h28c-2 18-26 18-28 0Z" />
      </>
    );
  }
  if (outcome === 'lost') {
    return (
      <>
        <Tube hue="yellow" width={3.4} d="M-29-38q9 10 18 0M11-38q9 10 18 0" />
        <Tube hue="pink" width={2.8} d={ring(0, -20, 4)} />
      </>
    );
  }
  // The lid is a chord of the eye. It slopes outward, since a level one looks smug, not sleepy.
  const lid = -9.9 + tired * 11;
  const half = Math.sqrt(100 - lid * lid).toFixed(1);
  const eye = `M-${half} ${lid.toFixed(1)}A10 10 0 ${lid < 0 ? 1 : 0} 0 ${half} ${lid.toFixed(1)}Z`;
  return (
    <>
      {[-20, 20].map((x) => (
        <g key={x} transform={`translate(${x} -41) rotate(${x * tired * 1.3})`}>
          <Tube hue="yellow" width={3} solid d={eye} />
          <Tube hue="text" width={3} d={ring(0, tired * 4, 1.4)} />
        </g>
      ))}
      <Tube hue="pink" width={3} d={`M-11-22q11 ${12 - tired * 18} 22 0`} />
    </>
  );
}

/** The origin is the base of the neck, so that the head nods from there. */
export function RobotHead({ tired, outcome }: HeadProps): ReactElement {
  return (
    <>
      <g
        className={motion.glide}
        style={{ transform: `translate(0, -66px) rotate(${tired * -55}deg)` }}
      >
        <Tube hue="violet" width={3.2} d="M0 0v-14" />
        <Tube hue={outcome === 'lost' ? 'violet' : 'pink'} width={3.2} solid d={ring(0, -20, 6)} />
      </g>
      <Tube
        hue="violet"
        width={3.2}
        solid
        d={box(-54, -48, 108, 24, 6) + box(-12, -12, 24, 18, 2)}
      />
      <Tube hue="cyan" solid d={box(-44, -66, 88, 59, 18)} />
      <Face tired={tired} outcome={outcome} />
    </>
  );
}
