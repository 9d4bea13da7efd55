import type { ReactElement } from 'react';
import { Tube, type Hue } from '@/shared/ui/signs/tube';
import type { DrawingProps } from '../drawing-props';
import motion from '../motion.module.css';
import { Sparkles, type Sparkle } from '../sparkles';
import styles from './drawing.module.css';
import { Kitten } from './kitten';

const HUES: Hue[] = ['pink', 'cyan', 'yellow', 'green', 'violet', 'red', 'cyan'];
const BALLOON = 'M0 15C-8 13-13 5-13-2a13 13 0 0 1 26 0C13 5 8 13 0 15l-2.5 4h5Z';
const BURST = 'M0-8v-9M0 8v9M7-4l8-5M-7 4l-8 5M7 4l8 5M-7-4l-8-5';
const CLOUD =
  'M-44 22c-16 0-15-21 0-19 2-12 20-13 26-4 8-9 28-9 36 0 6-9 24-8 26 4 15-2 16 19 0 19Z';
const MOON = 'M52 24a21 21 0 1 0 17 30 18 18 0 0 1-17-30Z';

const CONFETTI: Sparkle[] = [
  [42, 124, 12, 'yellow'],
  [212, 112, 10, 'pink'],
  [62, 172, 8, 'green'],
  [208, 188, 11, 'cyan'],
  [22, 22, 7, 'violet'],
  [218, 24, 7, 'yellow'],
];
const STARS: Sparkle[] = [
  [186, 42, 10, 'pink'],
  [208, 92, 6, 'green'],
  [34, 112, 7, 'violet'],
];

/** Two fans about the knot, ordered from the outside in so that the bunch stays balanced. */
function bunch(count: number): { angle: number; reach: number; size: number }[] {
  const size = count > 6 ? 1.12 : 1.32;
  const outer = Math.ceil(count * 0.6);
  const fan = (length: number, reach: number, step: number): ReturnType<typeof bunch> =>
    Array.from({ length }, (_, index) => {
      const place = (length - 1) / 2 - Math.floor(index / 2);
      return { angle: place * step * size * (index % 2 ? -1 : 1), reach, size };
    });
  return [...fan(outer, 88, 21.5), ...fan(count - outer, 52, 34)];
}

export function Drawing({ misses, allowed, outcome, reaction }: DrawingProps): ReactElement {
  const balloons = bunch(allowed);
  const won = outcome === 'won';
  const lost = outcome === 'lost';
  const drop = won ? 4 : 6 + (21 * misses) / allowed;
  // With the balloons gone the view closes in, or the top half would be empty.
  const kitten = lost ? 'translate(6px, 4px) scale(1.55)' : 'translate(33px, 21px) scale(1)';
  const cloud = lost
    ? 'translate(120px, 186px) scale(1.55)'
    : `translate(140px, ${won ? 224 : 218}px) scale(${won ? 0.5 : 0.8})`;
  return (
    <>
      <g className={motion.glide} style={{ transform: cloud }}>
        <Tube hue="cyan" width={3.2} solid d={CLOUD} />
      </g>
      <g
        className={motion.glide}
        style={{ transform: `translate(114px, ${lost ? 100 : 106 + drop}px)` }}
      >
        <g className={won ? motion.float : reaction}>
          {balloons.slice(misses).map(({ angle, reach }) => (
            <path
              key={`${angle} ${reach}`}
              className={styles.string}
              transform={`rotate(${angle})`}
              d={`M0 0V${18 - reach}`}
            />
          ))}
          {!lost && <path className={styles.string} d="M0 0-5 36q-1 10-8 12t-4 12" />}
          {balloons.map(({ angle, reach, size }, index) => {
            const hue = HUES[index % HUES.length];
            return (
              <g key={index} transform={`rotate(${angle}) translate(0 ${-reach}) scale(${size})`}>
                {index >= misses && (
                  <>
                    <Tube hue={hue} width={3} solid d={BALLOON} />
                    <Tube hue="text" width={1.5} d="M-7-3q0-5 5-6" />
                  </>
                )}
                {index === misses - 1 && (
                  <g className={styles.burst}>
                    <Tube hue={hue} width={2.6} d={BURST} />
                  </g>
                )}
              </g>
            );
          })}
          <g className={motion.glide} style={{ transform: kitten }}>
            <Kitten outcome={outcome} curious={misses * 3 >= allowed * 2} />
          </g>
        </g>
      </g>
      {lost && (
        <g className={motion.appear}>
          <Tube hue="yellow" width={3.2} solid d={MOON} />
        </g>
      )}
      {outcome && <Sparkles at={won ? CONFETTI : STARS} />}
    </>
  );
}
