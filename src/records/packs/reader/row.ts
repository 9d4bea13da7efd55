/** What a column means. With `option` columns, as in a quiz, the word may be the number of one. */
export const ROLES = ['word', 'hint', 'also', 'sentence', 'picture', 'option', 'skip'] as const;
export type Role = (typeof ROLES)[number];

export function swapRoles(roles: Role[]): Role[] {
  return roles.map((role) => (role === 'word' ? 'hint' : role === 'hint' ? 'word' : role));
}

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
  isItem: boolean;
  /** It is the first row, or follows an empty line. */
  startsBlock: boolean;
}

/** Why a line was not taken for an entry. Each of these is a guess, which can be overruled. */
const GUESSES = ['setting', 'header', 'heading', 'total', 'joined'] as const;
type Guess = (typeof GUESSES)[number];
/** Why an entry cannot be kept as it stands. */
export type Problem = 'no-word' | 'too-long' | 'hint-too-long' | 'repeated';

export interface LeftOut extends NumberedLine {
  why: Guess | Problem;
}

export const isGuess = (why: LeftOut['why']): boolean => GUESSES.some((guess) => guess === why);

/** Leaves a line out and returns true, unless the teacher has brought it back. */
export type LeaveOut = (line: NumberedLine, why: Guess) => boolean;

export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
export const isCapitalised = (text: string): boolean => /^[¿¡]?\p{Lu}/u.test(text);
export const isLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

/** The filled cells of one column. */
export function columnOf(rows: PackRow[], at: number): string[] {
  return rows.flatMap(({ cells }) => cells[at] || []);
}
