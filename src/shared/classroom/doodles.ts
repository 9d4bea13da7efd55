import { oval } from '@/shared/avatars/shapes';

const WHITE = '#fbfbf0';
const YELLOW = '#ffec8f';
const PINK = '#ffb8dd';
const BLUE = '#a5ebff';

/** Joined-up loops that look like handwriting and spell nothing. */
function scribble(x: number, y: number, loops: number): string {
  const heights = Array.from({ length: loops }, (_, i) => ((i + x + y) % 3 === 1 ? 11 : 6));
  return `M${x} ${y}${heights.map((h) => `c9-1 4-${h} 2.5-${h * 0.6}s0 ${h * 0.6} 3 ${h * 0.6}`).join('')}`;
}

/** Each is 60 by 40. The chalk is lifted at every absolute move. */
const DRAWINGS = [
  {
    name: 'sum',
    colour: WHITE,
    d: 'M3 15c2-6 11-4 8 2l-8 10h9M16 20h8M20 16v8M28 13c9-3 9 6 2 6c9 0 7 10-2 7M40 18h7M40 23h7M58 12h-6l-1 7c10-3 9 10 0 7',
  },
  {
    name: 'triangle',
    colour: YELLOW,
    d: 'M12 35L13 5M13 5L52 34M52 34L12 35M12 28h7v7M42 34q0-4 3-5M37 7l6 8M43 7l-6 8',
  },
  {
    name: 'notes',
    colour: WHITE,
    d:
      scribble(4, 12, 4) +
      scribble(32, 12, 4) +
      scribble(4, 23, 7) +
      scribble(4, 34, 3) +
      scribble(27, 34, 3),
  },
  {
    name: 'planet',
    colour: BLUE,
    d: `${oval(29, 21, 12)}M17 21C-6 34 22 34 42 22Q60 10 40 14M23 16q3-4 8-3M9 5v7M5.5 8.5h7M52 29v6M49 32h6`,
  },
  {
    name: 'graph',
    colour: PINK,
    d: 'M6 9l3-5 3 5M9 4v31h45M50 32l4 3-4 3M13 30C22 2 27 38 36 20Q42 9 51 7',
  },
  {
    name: 'product',
    colour: WHITE,
    d: 'M2 13h9l-6 14M14 17l6 7M20 17l-6 7M30 12c-9 3-9 16-2 15c6-2 3-11-4-6M35 18h7M35 23h7M48 15c1-6 11-4 8 2q-4 3-4 6M52 28v.5',
  },
  {
    name: 'flask',
    colour: BLUE,
    d: `M22 9h12M25 9v9L15 34q-1 3 3 3h20q4 0 3-3L31 18V9M20 27q4-3 8 0t8 0${oval(40, 8, 2)}${oval(48, 14, 3)}`,
  },
  {
    name: 'tune',
    colour: YELLOW,
    d: 'M18 31V11l22-5v21M18 16l22-5M18 31c-1 7-11 6-9 1q3-4 9-1M40 27c-1 7-11 6-9 1q3-4 9-1M48 12q3 5 0 10M53 9q5 8 0 16',
  },
];

let count = 0;

/** `order` numbers the strokes across the whole board. */
export const DOODLES = DRAWINGS.map(({ name, colour, d }) => ({
  name,
  colour,
  strokes: d.split(/(?=M)/).map((stroke) => ({ d: stroke, order: count++ })),
}));

export const STROKE_COUNT = count;
