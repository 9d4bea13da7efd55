import { CYAN, GREEN, INK, ORANGE, PAPER, PINK, RED, VIOLET, YELLOW } from './palette';
import { oval, sparkle, star, type Piece } from './shapes';

const COAL = '#3a3263';

/** Hats and shades are drawn round the middle of the face. */
export const HATS = {
  party: [
    { d: 'M-12-21L4-47L14-19Q1-15-12-21Z', fill: PINK },
    { d: 'M-7-29l3-5Q3-30 9-33l2 6Q1-24-7-29Z', fill: CYAN },
    { d: oval(4, -47, 4), fill: YELLOW },
  ],
  ears: [
    { d: 'M-23-12L-24-38L-5-25ZM23-12L24-38L5-25Z', fill: PAPER },
    { d: 'M-20-19L-20.5-31L-12-25ZM20-19L20.5-31L12-25Z', fill: PINK },
  ],
  beret: [
    { d: 'M-3-33l1-8h4l-1 8Z', fill: RED },
    { d: 'M-23-13C-37-27-8-40 14-33Q31-27 22-16Q0-23-23-13Z', fill: RED },
  ],
  flowers: [
    { d: 'M-23-11Q0-32 23-11Q0-24-23-11Z', fill: GREEN },
    { d: star(-17, -17, 8) + star(17, -17, 8), fill: PINK },
    { d: star(0, -24, 9.5), fill: PAPER },
    { d: oval(-17, -17, 2) + oval(17, -17, 2) + oval(0, -24, 2.8), fill: YELLOW },
  ],
  pirate: [
    { d: 'M-28-13L-38-33Q-24-27-17-36Q0-52 17-36Q24-27 38-33L28-13Q0-22-28-13Z', fill: COAL },
    { d: 'M-28-13Q0-22 28-13l2-5Q0-26-30-18Z', fill: RED },
    { d: 'M-4-27a7.5 7.5 0 1 1 8 0v4h-8Z', fill: PAPER },
    { d: oval(-3, -33, 1) + oval(3, -33, 1), fill: INK },
  ],
  wizard: [
    { d: oval(0, -18, 31, 6), fill: VIOLET },
    { d: 'M-17-19Q-10-38 0-46Q12-52 22-43Q11-43 11-37L17-19Q0-15-17-19Z', fill: VIOLET },
    { d: sparkle(-1, -29, 8), fill: YELLOW },
  ],
  graduate: [
    { d: 'M-18-27V-15Q0-21 18-15V-27Z', fill: COAL },
    { d: 'M0-40L32-30L0-22L-32-30Z', fill: COAL },
    { d: 'M0-32l27 2v11l3 9h-8l2-9v-8L0-29Z', fill: YELLOW },
  ],
  space: [
    { d: oval(0, -3, 32, 31), fill: '#aeeaff44' },
    { d: 'M-25-10Q-23-24-9-28Q-19-21-25-10Z', fill: PAPER },
    { d: 'M-19 21Q0 29 19 21v6Q0 35-19 27Z', fill: PAPER },
  ],
  crown: [
    { d: 'M-17-18L-22-40L-10-30L0-44L10-30L22-40L17-18Q0-22-17-18Z', fill: YELLOW },
    { d: oval(0, -28, 3.4), fill: RED },
    { d: oval(-22, -40, 2.6) + oval(0, -44, 2.6) + oval(22, -40, 2.6), fill: CYAN },
  ],
} satisfies Record<string, Piece[]>;

export const SHADES = {
  sunglasses: [
    { d: 'M-21-6H21Q20 8 10 8Q3 8 2-1H-2Q-3 8-10 8Q-20 8-21-6Z', fill: INK },
    { d: 'M-16 2l5-6h4l-5 6ZM7 2l5-6h4l-5 6Z', fill: CYAN },
  ],
  starry: [{ d: star(-10, 1, 12) + star(10, 1, 12), fill: '#ff6ad599' }],
} satisfies Record<string, Piece[]>;

/** Pets are drawn on the desk, at its right. */
export const PETS = {
  duck: [
    { d: 'M76 84Q76 80 82 81H92L98 77Q100 93 87 93Q76 93 76 84Z', fill: YELLOW },
    { d: 'M77 72l-7 2 7 4Z', fill: ORANGE },
    { d: oval(83, 74, 7), fill: YELLOW },
    { d: oval(81, 73, 0.6), fill: INK },
  ],
  frog: [
    { d: 'M72 93l4-5C70 72 100 72 96 88l4 5Z', fill: GREEN },
    { d: oval(80, 76, 4.2) + oval(91, 76, 4.2), fill: PAPER },
    { d: `${oval(80, 76, 0.8)}${oval(91, 76, 0.8)}M80 84q6 5 12 0Z`, fill: INK },
  ],
  cat: [
    { d: 'M77 93Q76 78 86 78T96 88q5-2 3-9q6 12-3 14Z', fill: ORANGE },
    { d: 'M76 73V61l6 4h8l6-4v12C96 84 76 84 76 73Z', fill: ORANGE },
    { d: `${oval(82, 72, 0.7)}${oval(90, 72, 0.7)}M85 76h2l-1 1Z`, fill: INK },
  ],
  dragon: [
    { d: 'M88 80L100 66l1 9l3 6ZM82 65l4-8 3 8 5-3-1 8Z', fill: PINK },
    {
      d: 'M78 93Q77 83 82 78H74C68 76 70 69 77 69C82 59 95 65 92 77Q95 89 102 87Q100 94 78 93Z',
      fill: CYAN,
    },
    { d: oval(84, 70, 0.9), fill: INK },
    { d: 'M70 75q-5-7-11-3l3 2-3 3q6 2 11-2Z', fill: ORANGE },
  ],
} satisfies Record<string, Piece[]>;
