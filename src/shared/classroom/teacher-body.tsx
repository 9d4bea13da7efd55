import type { ReactElement } from 'react';
import { CYAN, PAPER, VIOLET, YELLOW } from '@/shared/avatars/palette';
import { Stroke, Patch, Sleeve, oval } from '@/shared/avatars/shapes';
import { SKIN } from './teacher-head';

const SPOTS = [
  [50, 137],
  [66, 134],
  [82, 137],
  [43, 152],
  [58, 149],
  [74, 149],
  [89, 152],
] as const;

export function Body({ facing }: { facing: boolean }): ReactElement {
  return (
    <>
      <path d="M48 116Q37 134 34 159H98Q95 134 84 116Z" fill={CYAN} />
      <Patch d={SPOTS.map(([x, y]) => oval(x, y, 2.6)).join('')} fill={PAPER} />
      <path d="M60 58H72V78H60Z" fill={SKIN} />
      <path
        d="M59 73Q44 75 44 88L47 108L44 123Q66 130 88 123L85 108L88 88Q88 75 73 73Z"
        fill={VIOLET}
      />
      {facing ? (
        <>
          <path d="M58 73Q66 78 74 73L72 90L66 101L60 90Z" fill={PAPER} />
          <path d="M66 80l-7-3v9l7-4 7 4v-9Z" fill="#c4157f" strokeWidth={1.2} />
          <Stroke d="M66 101v25M50 112h9v7h-9ZM73 112h9v7h-9Z" width={1.2} />
          <path d={oval(69, 106, 1.6) + oval(63, 106, 1.6)} fill={YELLOW} strokeWidth={1} />
        </>
      ) : (
        <>
          <path d="M58 71Q66 74 74 71l2 6Q66 81 56 77Z" fill={PAPER} />
          <Stroke d="M47 108Q66 113 85 108M46 114Q66 119 86 114" width={1.2} />
        </>
      )}
    </>
  );
}

/** `digits` are fingers or a thumb, which share one outline with the palm at `hand`. */
export function Arm(props: {
  d: string;
  hand: readonly [number, number];
  digits?: string;
}): ReactElement {
  const { d, hand, digits } = props;
  return (
    <>
      <Sleeve d={d} colour={VIOLET} width={10} />
      {digits && <Stroke d={digits} width={6.8} />}
      <path d={oval(hand[0], hand[1], 6.2)} fill={SKIN} />
      {digits && <Stroke d={digits} colour={SKIN} width={3.6} />}
    </>
  );
}

/** Her right arm. The curled fingers face the class, so the thumb cannot pass for a finger. */
export function ThumbsUp({ transform }: { transform?: string }): ReactElement {
  return (
    <g transform={transform}>
      <Sleeve d="M51 83Q36 110 27 89" colour={VIOLET} width={10} />
      <path
        d="M18 73h5q-3-10 2-11q4 0 4 7q5 5 4 13q-1 7-8 7h-6q-4-1-3-4q-3-2-1-4q-2-3 0-4q-1-4 3-4Z"
        fill={SKIN}
      />
      <Stroke d="M15 77h7M15 81h7M16 85h6" width={1.1} />
    </g>
  );
}
