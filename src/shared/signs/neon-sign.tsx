import type { ReactElement } from 'react';
import { Tube } from '@/shared/ui/signs/tube';
import { ANIMAL_SIGNS } from './animal-signs';
import { type Drawing, litLengths } from './drawing';
import styles from './neon-sign.module.css';
import type { SignId } from './sign-ids';
import { THING_SIGNS } from './thing-signs';

const DRAWINGS: Record<SignId, Drawing> = { ...ANIMAL_SIGNS, ...THING_SIGNS };

interface NeonSignProps {
  sign: SignId;
  /** From 0, all grey glass, to 1. */
  lit: number;
  /** From 0 to 1. At 0 the lit tubes keep their colours, and lose their glow. */
  brightness?: number;
}

/** Neon shows only against the dark, so a sign has the night's colours in every theme. */
export function NeonSign({ sign, lit, brightness = 1 }: NeonSignProps): ReactElement {
  const drawing = DRAWINGS[sign];
  const lengths = litLengths(drawing, lit);
  return (
    <svg aria-hidden viewBox="-4 -4 108 108" data-theme="night" className={styles.sign}>
      <rect className={styles.backing} x={-4} y={-4} width={108} height={108} rx={16} />
      <path className={styles.glass} d={drawing.map(([, path]) => path).join('')} />
      <g className={styles.light} style={{ '--brightness': brightness }}>
        {drawing.map(([hue, path], index) => {
          const length = lengths[index] ?? 0;
          return (
            <g key={path} strokeDashoffset={1 - length} visibility={length ? undefined : 'hidden'}>
              <Tube hue={hue} d={path} width={2.8} />
            </g>
          );
        })}
      </g>
    </svg>
  );
}
