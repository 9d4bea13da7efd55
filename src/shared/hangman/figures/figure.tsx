import type { ComponentType, ReactElement } from 'react';
import type { FigureKind } from '@/engine/settings';
import { lazyPart } from '@/shared/screen/lazy';
import type { DrawingProps } from './drawing-props';
import { Drawing as Gallows } from './gallows/drawing';
import motion from './motion.module.css';

/** The usual figure comes with the first word, and the others when they are wanted. */
const DRAWINGS: Record<FigureKind, ComponentType<DrawingProps>> = {
  gallows: Gallows,
  balloons: lazyPart(async () => (await import('./balloons/drawing')).Drawing, { optional: true }),
  robot: lazyPart(async () => (await import('./robot/drawing')).Drawing, { optional: true }),
};

// Swapping between twin animations restarts one without a remount, which would redraw every stroke.
const REACTIONS = {
  right: [motion.bounce, motion.bounceAgain],
  wrong: [motion.wobble, motion.wobbleAgain],
};

interface FigureProps {
  kind: FigureKind;
  misses: number;
  allowed: number;
  outcome: 'won' | 'lost' | null;
  lastGuess: 'right' | 'wrong' | null;
  guessCount: number;
}

export function Figure(props: FigureProps): ReactElement {
  const { kind, misses, allowed, outcome, lastGuess, guessCount } = props;
  const Drawing = DRAWINGS[kind];
  // A round can be lost with misses to spare, and the picture should still be the final one.
  const shown = outcome === 'lost' ? allowed : Math.min(misses, allowed);
  const reaction = lastGuess && !outcome ? REACTIONS[lastGuess][guessCount % 2] : undefined;
  return (
    <svg
      aria-hidden
      viewBox="0 0 240 240"
      width="100%"
      height="100%"
      className={motion.stage}
      data-figure={kind}
      data-misses={misses}
    >
      <Drawing misses={shown} allowed={allowed} outcome={outcome} reaction={reaction} />
    </svg>
  );
}
