import type { Note } from './synth';

export { playNotes, renderNotes } from './synth';

function phrase(
  pitches: number[],
  step: number,
  voice: Omit<Note, 'pitch' | 'at'>,
  from = 0,
): Note[] {
  return pitches.map((pitch, index) => ({ ...voice, pitch, at: from + index * step }));
}

const blip = { wave: 'square', volume: 0.05, length: 0.12 } as const;
const chime = { wave: 'triangle', volume: 0.2, length: 0.3 } as const;
const buzz = { wave: 'sawtooth', volume: 0.07, length: 0.25 } as const;

/** A pentatonic scale, on which any two notes sound well together. */
const scaleStep = (step: number): number =>
  12 * Math.floor(step / 5) + ([0, 2, 4, 7, 9][step % 5] ?? 0);

/** `height` raises the sounds that climb: points with the streak, a tap with the energy. */
export const EFFECTS = {
  button: () => phrase([12], 0, { ...blip, length: 0.05, volume: 0.03 }),
  right: () => phrase([7, 12], 0.07, chime),
  points: (height) =>
    phrase(
      [12, 19].map((pitch) => pitch + scaleStep(Math.min(height, 10))),
      0.06,
      blip,
      0.16,
    ),
  wrong: () => phrase([-14], 0, { ...buzz, bend: -5 }),
  stroke: () => phrase([-2], 0, { wave: 'sine', volume: 0.1, length: 0.3, bend: 14 }, 0.15),
  win: () => [
    ...phrase([0, 4, 7, 12, 7, 12, 16], 0.09, { ...blip, length: 0.16 }, 0.3),
    ...phrase([12, 16, 19, 24], 0, { ...chime, volume: 0.08, length: 0.9 }, 0.95),
  ],
  loss: () => phrase([-1, -2, -3, -8], 0.24, { ...chime, length: 0.45, bend: -0.6 }, 0.3),
  tick: () => phrase([19], 0, { ...blip, length: 0.07 }),
  tap: (height) => phrase([scaleStep(height)], 0, { ...chime, length: 0.1, bend: 5 }),
  bell: () => phrase([24, 21, 24, 21, 24, 21], 0.06, { ...chime, volume: 0.1 }),
  gust: () => phrase([-9, -2, 5], 0.05, { wave: 'sine', volume: 0.07, length: 0.45, bend: 9 }),
  drums: () => phrase([-26, -14, -26, -26, -14, -17], 0.16, { ...chime, length: 0.14, bend: -9 }),
  drumRoll: () =>
    phrase(Array<number>(40).fill(-17), 0.05, { ...buzz, length: 0.06, bend: -7 }).map((note) => ({
      ...note,
      volume: 0.02 + note.at * 0.04,
    })),
  hum: () => [
    ...phrase([-24, -12], 0, { ...buzz, volume: 0.02, length: 0.8 }, 0.15),
    ...phrase([-12, -11.8, -5], 0, { wave: 'sine', volume: 0.05, length: 1 }, 0.2),
  ],
  warning: () => phrase([6, 6], 0.16, buzz),
} satisfies Record<string, (height: number) => Note[]>;

export type Effect = keyof typeof EFFECTS;

interface Loop {
  notes: Note[];
  seconds: number;
}

const BEAT = 0.28;

/** Eight beats a bar: a bass line on the chord's root, and its notes broken above. */
function tune(chords: number[][], figure: number[]): Loop {
  const notes = chords.flatMap((chord, bar) => {
    const root = (chord[0] ?? 0) - 24;
    const from = bar * 8 * BEAT;
    const lead = figure.map((step) => (chord[step % 3] ?? 0) + 12 * Math.floor(step / 3));
    return [
      ...phrase(
        [root, root + 12, root + 7, root + 12],
        2 * BEAT,
        { ...chime, volume: 0.1, length: 0.5 },
        from,
      ),
      ...phrase(
        bar % 4 === 3 ? [...lead].reverse() : lead,
        BEAT,
        { ...blip, volume: 0.012, length: 0.26 },
        from,
      ),
    ];
  });
  return { notes, seconds: chords.length * 8 * BEAT };
}

// prettier-ignore
const [Am, F, C, G, Dm, Em] = [[-3, 0, 4], [5, 9, 12], [0, 4, 7], [7, 11, 14], [2, 5, 9], [4, 7, 11]];

export const TUNES = {
  arcade: (): Loop => tune([Am, F, C, G, Am, Dm, F, Em], [0, 1, 2, 3, 2, 1, 4, 2]),
  lobby: (): Loop => tune([C, G, Am, F, C, Em, F, G], [3, 0, 2, 0, 4, 2, 3, 1]),
  classroom: (): Loop => tune([C, Am, Dm, G, C, F, G, C], [0, 2, 1, 2, 3, 2, 1, 2]),
};

export type Tune = keyof typeof TUNES;
