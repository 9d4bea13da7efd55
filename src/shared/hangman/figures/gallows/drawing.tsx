import { useId, type ReactElement } from 'react';
import { ring } from '@/shared/ui/signs/shapes';
import { Tube } from '@/shared/ui/signs/tube';
import type { DrawingProps } from '../drawing-props';
import motion from '../motion.module.css';
import { Sparkles, type Sparkle } from '../sparkles';
import styles from './drawing.module.css';
import { GallowsFace } from './face';

const FRAME = ['M18 222H122', 'M48 222V20', 'M48 20H148M48 56 84 20', 'M148 20V48'];

// The figure's origin is the end of the rope, so that it swings from there.
const HEAD = ring(0, 27, 27);
const BODY = 'M0 54V108';
const HAND = 'a3 3 0 0 0 0 6 3 3 0 0 0 0-6';
const ARMS = [`M0 68Q-20 72-28 91${HAND}`, `M0 68Q20 72 28 91${HAND}`];
const RAISED_ARMS = [`M0 76Q-34 72-42 38${HAND}`, `M0 76Q34 72 42 38${HAND}`];
const LEGS = ['M0 108Q-16 122-18 148h-10', 'M0 108Q16 122 18 148h10'];
const STROKES = FRAME.length + [HEAD, BODY, ...ARMS, ...LEGS].length;

const CONFETTI: Sparkle[] = [
  [192, 36, 11, 'yellow'],
  [116, 92, 11, 'green'],
  [222, 56, 7, 'cyan'],
  [122, 160, 8, 'orange'],
  [220, 18, 6, 'pink'],
  [88, 128, 6, 'violet'],
];
const DIZZY_STARS: Sparkle[] = [
  [106, 56, 9, 'yellow'],
  [188, 46, 10, 'yellow'],
  [198, 80, 6, 'cyan'],
];

function Spectrum({ id, from, to }: { id: string; from: number; to: number }): ReactElement {
  return (
    <linearGradient id={id} gradientUnits="userSpaceOnUse" x1={0} y1={from} x2={0} y2={to}>
      <stop offset={0} style={{ stopColor: 'var(--yellow)' }} />
      <stop offset={0.5} style={{ stopColor: 'var(--pink)' }} />
      <stop offset={1} style={{ stopColor: 'var(--cyan)' }} />
    </linearGradient>
  );
}

function Stroke({ d }: { d: string }): ReactElement {
  return (
    <g className={styles.draw}>
      <Tube d={d} width={5.5} />
    </g>
  );
}

export function Drawing({ misses, allowed, outcome, reaction }: DrawingProps): ReactElement {
  const id = useId();
  const won = outcome === 'won';
  const lit = STROKES - allowed + misses;
  const parts = [HEAD, BODY, ...(won ? RAISED_ARMS : ARMS), ...LEGS];
  const earned = won ? parts.length : Math.max(0, lit - FRAME.length);
  const ending = outcome && { won: motion.cheer, lost: motion.swing }[outcome];
  return (
    <>
      <Spectrum id={`${id}frame`} from={20} to={222} />
      <Spectrum id={`${id}figure`} from={14} to={140} />
      {/* Until there is a figure, the frame has to do the reacting. */}
      <g
        className={earned ? undefined : reaction}
        style={{ transformOrigin: '48px 222px' }}
        stroke={`url(#${id}frame)`}
      >
        <path d={FRAME.join('')} className={styles.unlit} strokeWidth={6} />
        <path d={FRAME.join('')} className={styles.tubeInside} strokeWidth={3} />
        {FRAME.slice(0, lit).map((d) => (
          <Stroke key={d} d={d} />
        ))}
      </g>
      <g transform="translate(148 48)" stroke={`url(#${id}figure)`}>
        <g className={won ? styles.escape : undefined}>
          {/* A browser animates an empty group on the main thread, which the next tap waits for. */}
          <g className={ending ?? (earned ? reaction : undefined)}>
            {parts.slice(0, earned).map((d) => (
              <Stroke key={d} d={d} />
            ))}
            {earned > 0 && <GallowsFace worry={earned - 1} outcome={outcome} />}
          </g>
        </g>
      </g>
      {outcome && <Sparkles at={won ? CONFETTI : DIZZY_STARS} />}
    </>
  );
}
