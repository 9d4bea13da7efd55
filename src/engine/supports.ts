/** What a teacher or a child can switch on to make playing easier. */
export const SUPPORTS = ['noClock', 'clueShown', 'clueAloud', 'plainType', 'gentleFigure'] as const;

export type Support = (typeof SUPPORTS)[number];

/** One that is missing is off. */
export type Supports = Partial<Record<Support, boolean>>;
