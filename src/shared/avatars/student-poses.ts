import { oval } from './shapes';

export type Mood = 'bright' | 'calm' | 'bored' | 'nodding' | 'snoring' | 'down' | 'yawning';

interface StudentPose {
  mood: Mood;
  asleep: boolean;
  /** SVG transforms. */
  head: string;
  body: string;
  arms: string;
  hands: string;
  fingers?: string;
  /** Zs, or a yawn's sound waves. */
  marks?: string;
}

function place(x: number, y: number, turn: number, squash = 1): string {
  return `translate(${x} ${y}) rotate(${turn}) scale(1 ${squash})`;
}

function zed(x: number, y: number, size: number): string {
  return `M${x} ${y}l${size} -1l${1 - size} ${size + 1}l${size} -1`;
}

export const LOOKS: readonly [StudentPose, ...StudentPose[]] = [
  {
    mood: 'bright',
    asleep: false,
    head: place(53, 37, 4),
    body: place(51, 89, 2, 1.14),
    arms: 'M38 66Q16 58 13 25M65 67Q80 86 62 87',
    hands: oval(13, 19, 5.8) + oval(56, 87, 5),
    fingers: 'M9 16L6 9M12 14l-1-8M15.5 14l1-7M17 20l5-4',
  },
  {
    mood: 'calm',
    asleep: false,
    head: place(50, 41, 0),
    body: place(50, 89, 0),
    arms: 'M36 70Q19 88 40 87M64 70Q81 88 60 87',
    hands: oval(45.5, 86.5, 5) + oval(54.5, 86.5, 5),
  },
  {
    mood: 'bored',
    asleep: false,
    head: place(44, 46, -13),
    body: place(50, 90, -7, 0.92),
    arms: 'M34 76L22 87L27 70M63 72Q82 88 60 88',
    hands: oval(29, 63, 6, 7) + oval(54, 88, 5),
  },
  {
    mood: 'nodding',
    asleep: true,
    head: place(40, 54, -27),
    body: place(52, 91, -9, 0.88),
    arms: 'M61 73Q72 77 76 89M34 80l-9 10',
    hands: oval(23, 92, 5.5, 4.5) + oval(77, 92, 5.5, 4.5),
    marks: zed(70, 17, 19),
  },
  {
    mood: 'snoring',
    asleep: true,
    head: place(47, 68, 20, 0.92),
    body: place(50, 91, 0, 0.7),
    arms: 'M62 77Q84 80 85 88Q82 92 58 91M36 77Q14 80 13 88Q16 92 44 91',
    hands: oval(46, 92, 5.5, 4.5) + oval(56, 92, 5.5, 4.5),
    marks: zed(51, 17, 12) + zed(73, 8, 19),
  },
  {
    mood: 'down',
    asleep: true,
    head: place(50, 77, 0, 0.8),
    body: place(50, 91, 0, 0.6),
    arms: 'M34 83Q19 83 12 92M66 83Q81 83 88 92',
    hands: oval(9, 94, 5.5, 4.5) + oval(91, 94, 5.5, 4.5),
    marks: zed(17, 35, 11) + zed(37, 21, 17) + zed(64, 7, 25),
  },
];

export const YAWN: StudentPose = {
  mood: 'yawning',
  asleep: false,
  head: place(49, 40, -11, 1.08),
  body: place(50, 89, -3, 1.1),
  arms: 'M37 69L12 56L12 39M62 68Q84 52 85 17',
  hands: oval(13, 34, 6) + oval(84, 12, 6),
  marks: 'M19 71q0 5 4 8M11 70q0 9 6 14M83 63q2 7-3 12M91 59q4 12-4 22',
};

export const CHEER: StudentPose = {
  mood: 'bright',
  asleep: false,
  head: place(50, 37, -3),
  body: place(50, 89, 0, 1.14),
  arms: 'M37 66Q15 60 12 27M63 66Q85 60 88 27',
  hands: oval(12, 21, 6) + oval(88, 21, 6),
};
