import type { ReactElement, ReactNode } from 'react';
import {
  CYAN,
  DARK_WOOD,
  GREEN,
  ORANGE,
  PAPER,
  PINK,
  RED,
  VIOLET,
  WOOD,
  YELLOW,
} from '@/shared/avatars/palette';
import palette from '@/shared/avatars/palette.module.css';
import { Stroke, Patch, NeonStroke, oval, sparkle } from '@/shared/avatars/shapes';
import styles from './room-props.module.css';

const PANE = 'M16 14H84V104H16Z';
const ROOFS = 'M16 104V88h11v-7h13v12h9v-8l9-7 9 7v5h7v-8h10v22Z';
const CURTAIN = 'M7 10H29Q28 48 14 68Q20 82 19 98Q12 101 5 98Q5 80 8 68Q4 40 7 10Z';

function Prop({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg
      aria-hidden
      className={palette.art}
      viewBox="0 0 100 120"
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMax meet"
    >
      {children}
    </svg>
  );
}

function Curtain({ transform }: { transform?: string }): ReactElement {
  return (
    <g transform={transform}>
      <path d={CURTAIN} fill={PINK} />
      <Stroke d="M14 16q1 24-3 42M21 16q0 20-5 36M12 76v17" colour="#1c123855" width={1.2} />
      <NeonStroke d="M7 67l8 1" colour={YELLOW} width={2.6} />
    </g>
  );
}

export function WallWindow(): ReactElement {
  return (
    <Prop>
      <g className={styles.night}>
        <Patch d={PANE} fill="#232a7a" />
        <Patch d="M63 24a13 13 0 1 0 10 20a11 11 0 0 1-10-20Z" fill="#fff0a8" />
        <Patch
          d={sparkle(37, 30, 5) + sparkle(33, 50, 3) + sparkle(66, 69, 4) + sparkle(36, 70, 2.5)}
          fill={PAPER}
        />
        <Patch d={ROOFS} fill="#120e38" />
        <Patch d="M31 86h4v4h-4ZM21 93h4v4h-4ZM56 88h4v4h-4ZM75 93h4v4h-4Z" fill={YELLOW} />
      </g>
      <g className={styles.day}>
        <Patch d={PANE} fill="#a8e2ff" />
        <Stroke
          d="M62 22v3M62 47v3M73 36h3M70 28l2-2M70 44l2 2M54 28l-2-2M54 44l-2 2"
          colour={ORANGE}
        />
        <path d={oval(62, 36, 8)} fill={YELLOW} strokeWidth={1.2} />
        <Patch d="M26 52a5 5 0 0 1 2-10a7 7 0 0 1 13-1a5.5 5.5 0 0 1 2 11Z" fill="#fff" />
        <path d="M16 104V88Q34 76 54 90Q70 80 84 85V104Z" fill={GREEN} strokeWidth={1.2} />
      </g>
      <NeonStroke d={`${PANE}M50 14V104M16 59H84`} colour={WOOD} width={2.8} />
      <path d="M9 104H91V111H9Z" fill={WOOD} />
      <Curtain />
      <Curtain transform="matrix(-1 0 0 1 100 0)" />
      <NeonStroke d="M4 9H96" colour={DARK_WOOD} width={3} />
    </Prop>
  );
}

export function Bookshelf(): ReactElement {
  return (
    <Prop>
      <NeonStroke d="M31 5a16 16 0 0 1-9 30M28 36v5M21 42h14" colour={YELLOW} width={1.8} />
      <path d={oval(26, 20, 12.5)} fill={CYAN} />
      <path
        d="M17 14q4-6 9-4q2 4-2 6q2 5-2 6q-4-3-5-8ZM29 19q5-4 8 1q-1 7-6 9q-3-5-2-10Z"
        fill={GREEN}
        strokeWidth={1}
      />
      <path
        d="M72 30Q55 28 54 14Q69 15 72 30Q75 15 90 14Q89 28 72 30Q61 15 72 3Q83 15 72 30Z"
        fill={GREEN}
      />
      <path d="M63 33H81L78 44H66ZM61 28H83V33H61Z" fill={ORANGE} />
      <path d="M7 44H93V119H7Z" fill={WOOD} />
      <path d="M12 49H88V79H12ZM12 84H88V114H12Z" fill="#54301f" />
      <path d="M14 55h8v24h-8ZM62 107h23v7H62Z" fill={RED} />
      <path d="M22 58h7v21h-7ZM33 88h8v26h-8ZM78 56h8v23h-8Z" fill={YELLOW} />
      <path d="M29 53h9v26h-9ZM64 100h20v7H64Z" fill={CYAN} />
      <path d="M39 58l7-2 8 21-7 2ZM14 89h10v25H14Z" fill={VIOLET} />
      <path d="M70 59h8v20h-8ZM24 93h9v21h-9Z" fill={GREEN} />
      <path d="M41 91h8v23h-8ZM62 94h19v6H62Z" fill={PINK} />
      <Stroke
        d="M17 60h2M17 74h2M32 58h3M32 62h3M81 61h2M17 94h4M17 98h4M36 93h2M36 109h2M44 97h2M68 110.5h11M70 103.5h8"
        width={1.2}
      />
    </Prop>
  );
}
