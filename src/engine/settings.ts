/** The choices that a player can make. Each list is the one place where its options are named. */

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export const CATEGORIES = [
  'dictionary',
  'animals',
  'food',
  'transport',
  'science',
  'geography',
  'sports',
  'nature',
  'body',
  'school',
  'music',
] as const;
/** The figures that may stand beside a person's face. */
export const GENTLE_FIGURES = ['balloons', 'robot'] as const;
export const FIGURES = ['gallows', ...GENTLE_FIGURES] as const;
export const THEMES = ['night', 'light', 'contrast'] as const;
export const MOTIONS = ['device', 'full', 'reduced'] as const;
export const CLASS_MODES = ['hangman', 'face-guess', 'pick', 'voice', 'practice'] as const;
export const KEY_LAYOUTS = ['alphabetical', 'qwerty'] as const;

export type Level = (typeof LEVELS)[number];
export type Category = (typeof CATEGORIES)[number];
export type FigureKind = (typeof FIGURES)[number];
export type ClassMode = (typeof CLASS_MODES)[number];
export type KeyLayout = (typeof KEY_LAYOUTS)[number];
