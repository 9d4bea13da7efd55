import type { ReactElement } from 'react';
import { ring } from '@/shared/ui/signs/shapes';
import { Tube } from '@/shared/ui/signs/tube';
import type { DrawingProps } from '../drawing-props';
import motion from '../motion.module.css';

const HEAD =
  'M-24-6Q-27-20-23-30q8 2 14 10 9-2 18 0 6-8 14-10 4 10 1 24C33 12 16 21 0 21S-33 12-24-6Z';
const BODY = 'M-11 18C-22 36-18 49 0 49S22 36 11 18';
const WHISKERS = 'M-23 5l-10-2m11 7-9 3M23 5l10-2m-11 7 9 3';
const OPEN_EYES = ring(-11, -1, 1.6) + ring(11, -1, 1.6);
const HAPPY_EYES = 'M-16 1q5-8 10 0M6 1q5-8 10 0';
const SMILE = 'M-7 9q3.5 5 7-1 3.5 6 7 1';

interface KittenProps {
  outcome: DrawingProps['outcome'];
  /** Looks up in surprise. It is never frightened: it shares the screen with children's photos. */
  curious: boolean;
}

/** The origin is between the eyes; the raised paw is at (-38, 14). */
export function Kitten({ outcome, curious }: KittenProps): ReactElement {
  const seated = outcome === 'lost';
  return (
    <>
      <Tube hue="orange" width={3.4} d="M16 43c16 6 27-1 22-10" />
      {!seated && <Tube hue="orange" width={3.4} d="M-8 48l-2 10h-4M8 48l2 10h4" />}
      {!seated && <Tube hue="orange" width={3.4} d={`M-16 30q-16 0-21-12${ring(-38, 15, 2.5)}`} />}
      {outcome === 'won' && (
        <g transform="translate(15 29)">
          <g className={motion.wave}>
            <Tube hue="orange" width={3.4} d={`M0 0q20-2 26-18${ring(27, -21, 2.5)}`} />
          </g>
        </g>
      )}
      <Tube hue="orange" width={3.4} solid d={BODY} />
      {!outcome && <Tube hue="orange" width={3} d="M14 28q-2 9-9 8" />}
      {seated && <Tube hue="orange" width={2.6} d="M-6 30l2 7M6 30l-2 7" />}
      {seated && <Tube hue="orange" width={2.8} solid d={ring(-14, 47, 6) + ring(14, 47, 6)} />}
      <Tube hue="orange" width={3.4} solid d={HEAD} />
      <Tube hue="yellow" width={1.5} d={`${WHISKERS}M-5-15v4m5-5v6m5-5v4`} />
      <Tube hue="text" width={outcome ? 2.2 : 3.2} d={outcome ? HAPPY_EYES : OPEN_EYES} />
      <Tube hue="text" width={1.8} d={curious && !outcome ? ring(0, 12.5, 2.6) : SMILE} />
      <Tube hue="pink" width={3} d="M-1 5h2" />
    </>
  );
}
