import type { ReactElement, ReactNode } from 'react';
import type { Tool } from '@/engine/wake-up/second-term/tools';
import { CYAN, PAPER, PINK, RED, WOOD, YELLOW } from '@/shared/avatars/palette';
import palette from '@/shared/avatars/palette.module.css';
import { Stroke, oval, NeonStroke } from '@/shared/avatars/shapes';
import type { Accent } from '@/shared/ui/accent';

const SHADE = '#c9c2e8';

export function sticker(children: ReactNode): ReactElement {
  return (
    <svg aria-hidden className={palette.art} viewBox="0 0 40 40" width="100%" height="100%">
      {children}
    </svg>
  );
}

export const TOOL_ACCENTS: Record<Tool, Accent> = {
  nudge: 'yellow',
  plane: 'cyan',
  note: 'pink',
  window: 'green',
};

export const TOOL_ART: Record<Tool, ReactElement> = {
  nudge: sticker(
    <>
      <path
        d="M7 16q4-8 11-8q3 1 0 5H31a3 3 0 0 1 0 6H23q3 4-1 5q2 4-2 5q1 4-4 4Q10 33 7 30Z"
        fill={YELLOW}
      />
      <path d="M1 14H8V32H1Z" fill={CYAN} />
      <Stroke d="M33 8l3-3M35 24l3 3" colour={YELLOW} width={2} />
    </>,
  ),
  plane: sticker(
    <>
      <path d="M13 22L12 34L24 25Z" fill={SHADE} />
      <path d="M1 14L39 8L13 22Z" fill={PAPER} />
      <path d="M39 8L26 33L16 25Z" fill={PAPER} />
    </>,
  ),
  note: sticker(
    <g transform="rotate(-8 20 20)">
      <path d="M6 6H34V26L26 34H6Z" fill="#fff0a8" />
      <path d="M34 26H26V34Z" fill={YELLOW} />
      <Stroke d="M11 13q2-3 4 0t4 0t4 0t5 0" width={1.4} />
      <path d="M16 29C8 24 12 17 16 22C20 17 24 24 16 29Z" fill={PINK} strokeWidth={1.2} />
    </g>,
  ),
  window: sticker(
    <>
      <path d="M9 6H31V33H9Z" fill="#a8e2ff" />
      <Stroke d="M12 17h10a3 3 0 1 0-3-4M13 23h11a3 3 0 1 1-3 4" colour="#2457d6" />
      <path d="M9 6L1 2V38L9 33ZM31 6l8-4V38L31 33Z" fill={WOOD} />
    </>,
  ),
};

export const GUST = sticker(
  <NeonStroke
    d="M2 14H24a5 5 0 1 0-5-6M6 22H32a5 5 0 1 1-5 6M2 30H16"
    colour={PAPER}
    width={2.2}
  />,
);

export const DRUM = sticker(
  <>
    <path d="M5 18V30C5 38 35 38 35 30V18Z" fill={RED} />
    <Stroke d="M7 23l6 11 7-9 7 9 6-11" colour={PAPER} width={1.4} />
    <path d={oval(20, 18, 15, 5.5)} fill={PAPER} />
    <NeonStroke d="M5 3L17 16M35 3L23 16" colour={YELLOW} width={2} />
  </>,
);
