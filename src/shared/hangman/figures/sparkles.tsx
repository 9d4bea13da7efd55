import type { ReactElement } from 'react';
import { Tube, type Hue } from '@/shared/ui/signs/tube';
import motion from './motion.module.css';

export type Sparkle = readonly [x: number, y: number, r: number, hue: Hue];

export function Sparkles({ at }: { at: readonly Sparkle[] }): ReactElement {
  return (
    <>
      {at.map(([x, y, r, hue], index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <g className={motion.twinkle} style={{ animationDelay: `${index * 110}ms` }}>
            <Tube
              hue={hue}
              width={2.2}
              solid
              d={`M0 ${-r}Q1 -1 ${r} 0Q1 1 0 ${r}Q-1 1 ${-r} 0Q-1 -1 0 ${-r}Z`}
            />
          </g>
        </g>
      ))}
    </>
  );
}
