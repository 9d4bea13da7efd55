import { shareOf } from '@/engine/statistics';
import type { Guess } from '../table/pack-table';

export interface NumberedLine {
  line: number;
  text: string;
}

export interface PackRow extends NumberedLine {
  cells: string[];
  /** A table's cells as they were written. Null for a typed line, even one beside a table. */
  written: string[] | null;
  /** It had the `#` of a heading. */
  isHeading?: boolean;
  /** It had a number or a bullet. */
  isItem?: boolean;
  /** It is the first row, or follows an empty line. */
  startsBlock?: boolean;
  leftOut?: Guess;
}

/** Sets a line aside, and says that it has. */
export type LeaveOut = (line: NumberedLine | PackRow, why: Guess) => boolean;

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^[¿¡]?\p{Lu}/u.test(text);
export const isLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);
export const endsSentence = (text: string): boolean => /[.!?。]["”»)]?$/.test(text);

const SCRIPTS = [/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u, /(?!\p{sc=Latn})\p{L}/u, /\p{L}/u];
/** Chinese and Japanese, other scripts and Latin each have a number. No letter is -1. */
export const scriptOf = (text = ''): number => SCRIPTS.findIndex((script) => script.test(text));

export const isMostly = <T>(items: T[], test: (item: T) => unknown): boolean =>
  shareOf(items, test) > 0.5;
