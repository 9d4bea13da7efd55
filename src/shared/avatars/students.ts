import { CYAN, GREEN, ORANGE, PINK, RED, VIOLET, YELLOW } from './palette';
import { oval, type Piece } from './shapes';

/** Paths are drawn round the middle of the face, which is 42 wide and 40 tall. */
export interface StudentLook {
  skin: string;
  shirt: string;
  hair: string;
  fringe: string;
  backHair?: string;
  /** Bows, bands and hats. They come off when another hat goes on. */
  trim?: Piece;
  glasses?: string;
  freckles?: boolean;
  earsCovered?: boolean;
  /** The fringe is a headscarf, so no hair shows from any side. */
  scarf?: boolean;
  hat?: readonly Piece[];
  /** Worn over the eyes, where `glasses` are drawn behind them. */
  shades?: readonly Piece[];
  /** It sits on the desk. */
  pet?: readonly Piece[];
}

export const STUDENTS: readonly [StudentLook, ...StudentLook[]] = [
  {
    skin: '#a9683f',
    shirt: YELLOW,
    hair: '#452b4a',
    fringe: 'M-21 0C-25-30 25-30 21 0Q17-12 0-15Q-17-12-21 0Z',
    backHair: oval(-20, -21, 10.5) + oval(20, -21, 10.5),
    trim: { d: 'M-21-13q1-8 9-10l2 4q-6 2-7 8ZM21-13q-1-8-9-10l-2 4q6 2 7 8Z', fill: PINK },
  },
  {
    skin: '#ffd9bd',
    shirt: GREEN,
    hair: '#f2702c',
    fringe:
      'M-21 0l-4-13 3 1-3-11 8 2 1-10 8 6 6-9 5 9 10-6v9l10-1-3 9 5 1-5 13-4-11-6 1-4-5-6 4-5-4-6 4-6-1Z',
    freckles: true,
  },
  {
    skin: '#dca36f',
    shirt: CYAN,
    hair: '#e65cb4',
    fringe:
      'M0-26C17-26 25-13 25 2Q25 17 16 22Q9 27-2 27Q-11 26-16 22Q-25 17-25 2C-25-13-17-26 0-26ZM0-16Q-19-11-19 3C-19 14-10 20 0 20S19 14 19 3Q19-11 0-16Z',
    trim: { d: 'M-14-10Q-8-16 0-18Q8-16 14-10Q0-14-14-10Z', fill: '#fffaf0' },
    scarf: true,
    earsCovered: true,
  },
  {
    skin: '#c98a58',
    shirt: ORANGE,
    hair: '#54331f',
    fringe: 'M-21 2C-27-30 27-30 21 2L17-9H-17Z',
    trim: {
      d: 'M-22-10C-24-32 18-34 22-16Q30-15 34-11Q35-7 30-7Q6-13-22-10ZM-4-11Q8-19 22-16M-3-28a3 3 0 0 1 6 0Z',
      fill: '#4385ff',
    },
  },
  {
    skin: '#ffe0c7',
    shirt: VIOLET,
    hair: '#ffd058',
    fringe: 'M-22 4C-28-32 28-32 22 4Q18-7 7-15Q-2-8-17-8Z',
    backHair: 'M-17-16C-36-22-38 4-33 19Q-21 12-22-4ZM17-16C36-22 38 4 33 19Q21 12 22-4Z',
    trim: { d: oval(-22, -13, 3.5) + oval(22, -13, 3.5), fill: RED },
  },
  {
    skin: '#98603c',
    shirt: CYAN,
    hair: '#3f2c40',
    fringe: 'M-21 0Q-19-12-12-13Q0-15 12-13Q19-12 21 0C26-29-26-29-21 0Z',
    backHair:
      'M-22 3a8 8 0 0 1-5-13a8 8 0 0 1 4-13a9 9 0 0 1 14-7a11 11 0 0 1 18 0a9 9 0 0 1 14 7a8 8 0 0 1 4 13a8 8 0 0 1-5 13Z',
    glasses: YELLOW,
  },
  {
    skin: '#f6cfa1',
    shirt: RED,
    hair: '#35346a',
    fringe:
      'M-25 17C-31-16-17-26 0-26S31-16 25 17Q21 19 17 16Q21 3 17-10H-17Q-21 3-17 16Q-21 19-25 17Z',
    trim: { d: 'M13-20l-7-7-3 10ZM13-20l10-3-3 11Z', fill: GREEN },
    earsCovered: true,
  },
  {
    skin: '#f7c6a3',
    shirt: PINK,
    hair: '#9a5b2e',
    fringe:
      'M-21 1Q-28-18-14-23Q-4-34 12-28Q18-27 23-32Q27-22 21-17Q25-9 21 1L17-11Q2-8-10-14Q-18-10-21 1Z',
    glasses: '#2457d6',
  },
  {
    skin: '#bd7c4c',
    shirt: GREEN,
    hair: '#5a2a3c',
    fringe: 'M-22 6C-29-32 29-32 22 6Q18-10-5-15Q-18-8-22 6Z',
    backHair: `${oval(0, -28, 8.5, 7)}M-22-8Q-31 5-27 12Q-31 22-19 23H19Q31 22 27 12Q31 5 22-8Z`,
    trim: { d: 'M-21-11C-15-29 15-29 21-11C12-22-12-22-21-11Z', fill: ORANGE },
    earsCovered: true,
  },
  {
    skin: '#e6b282',
    shirt: YELLOW,
    hair: '#22b8a7',
    fringe:
      'M-21 0a7 7 0 0 1-2-13a8 8 0 0 1 9-11a9 9 0 0 1 15-3a8 8 0 0 1 14 4a8 8 0 0 1 8 11a7 7 0 0 1-2 12Q17-4 16-11a6 5 0 0 1-11-2a6 5 0 0 1-11 0a6 5 0 0 1-10 2Q-17-4-21 0Z',
    trim: { d: 'M-26-4h5v15h-5q-4-7 0-15ZM26-4h-5v15h5q4-7 0-15Z', fill: PINK },
  },
];

/** One of the ten who make up the class. */
export function classmate(who: number): StudentLook {
  return STUDENTS[who % STUDENTS.length] ?? STUDENTS[0];
}
