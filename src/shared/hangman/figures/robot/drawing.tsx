import type { ReactElement } from 'react';
import { box } from '@/shared/ui/signs/shapes';
import { Tube, type Hue } from '@/shared/ui/signs/tube';
import type { DrawingProps } from '../drawing-props';
import motion from '../motion.module.css';
import { Sparkles, type Sparkle } from '../sparkles';
import styles from './drawing.module.css';
import { RobotHead } from './head';

const RAINBOW: Hue[] = ['pink', 'orange', 'yellow', 'green', 'cyan'];
const CONFETTI: Sparkle[] = [
  [42, 40, 12, 'yellow'],
  [200, 34, 10, 'green'],
  [28, 176, 9, 'pink'],
  [212, 180, 11, 'orange'],
];

function chargeHue(share: number): Hue {
  if (share > 0.5) return 'green';
  return share > 0.25 ? 'yellow' : 'red';
}

function Battery({
  left,
  cells,
  won,
}: {
  left: number;
  cells: number;
  won: boolean;
}): ReactElement {
  const pitch = 90 / cells;
  return (
    <>
      <Tube hue="text" width={2.4} d={`${box(-51, -94, 98, 44, 6)}M51-78v12`} />
      {Array.from({ length: cells }, (_, index) => {
        const hue = won ? RAINBOW[index % RAINBOW.length] : chargeHue(left / cells);
        return (
          <rect
            key={index}
            className={styles.cell}
            x={-45.5 + index * pitch}
            y={-88}
            width={pitch - 3}
            height={32}
            rx={2}
            style={{
              fill: `var(--${index < left ? hue : 'line'})`,
              opacity: index < left ? 1 : 0.2,
            }}
          />
        );
      })}
    </>
  );
}

export function Drawing({ misses, allowed, outcome, reaction }: DrawingProps): ReactElement {
  const won = outcome === 'won';
  const lost = outcome === 'lost';
  const left = won ? allowed : allowed - misses;
  const tired = 1 - left / allowed;
  const slump = lost ? 18 : tired * 10;
  const ending = outcome && { won: styles.dance, lost: styles.snore }[outcome];
  const arm = won ? -50 : -28 + Math.sqrt(tired) * 122;
  return (
    <>
      <g transform="translate(120 224)">
        <g className={ending ?? reaction}>
          <Tube hue="violet" d="M-25-36v22M25-36v22" />
          <g className={motion.glide} style={{ transform: `translateY(${slump}px)` }}>
            {[-1, 1].map((side) => (
              <g key={side} transform={`scale(${side} 1) translate(62 -88)`}>
                <g className={motion.glide} style={{ transform: `rotate(${arm}deg)` }}>
                  <g className={won ? motion.wave : undefined}>
                    <Tube hue="violet" d="M0 0q16 2 28-9" />
                    <Tube hue="pink" width={3.4} d="M34-24a8 8 0 1 0 8 9" />
                  </g>
                </g>
              </g>
            ))}
            <g
              className={motion.glide}
              style={{ transform: `translateY(${-112 + tired * 4}px) rotate(${tired * -10}deg)` }}
            >
              <RobotHead tired={tired} outcome={outcome} />
            </g>
            <Tube hue="cyan" solid d={box(-62, -108, 124, 72, 16)} />
            <Battery left={left} cells={allowed} won={won} />
          </g>
          <Tube hue="pink" width={3.4} solid d="M-44 0c0-20 32-20 32 0ZM44 0C44-20 12-20 12 0Z" />
        </g>
      </g>
      {lost && (
        <g className={motion.drift}>
          <Tube hue="yellow" width={3} d="M176 62h11l-11 13h11M196 24h19l-19 22h19" />
        </g>
      )}
      {won && <Sparkles at={CONFETTI} />}
    </>
  );
}
