import { tidy } from '@/engine/letters';

export const GRADES = ['first', 'later', 'not-yet'] as const;
export type Grade = (typeof GRADES)[number];

/** How one pupil did on one word. */
export interface Mark {
  grade: Grade;
  /** What was typed instead. */
  wrong: string[];
}

/** A mark for each word of a report, or null where the pupil was not asked. */
export type Marks = (Mark | null)[];

const LETTERS: Record<Grade, string> = { first: 'F', later: 'L', 'not-yet': 'N' };

/**
 * A line for each word: a letter for its grade, then the wrong answers, parted by tabs. A big report
 * has 40,000 marks, too many to validate as objects each time it is opened.
 */
export function packMarks(marks: Marks): string {
  const lineOf = ({ grade, wrong }: Mark): string =>
    [LETTERS[grade], ...wrong.map(tidy)].join('\t');
  return marks.map((mark) => (mark ? lineOf(mark) : '')).join('\n');
}

const GRADE_OF: Partial<Record<string, Grade>> = Object.fromEntries(
  GRADES.map((grade) => [LETTERS[grade], grade]),
);

const gradeOn = (line = ''): Grade | undefined => GRADE_OF[line.charAt(0)];

/** It unpacks nothing, as it is asked of every way of every attempt when a report opens. */
export function hasMarksAt(packed: string, places: number[]): boolean {
  const lines = packed.split('\n');
  return places.every((place) => gradeOn(lines[place]));
}

/** Any text gives one mark for each word. */
export function unpackMarks(packed: string, words: number): Marks {
  const lines = packed.split('\n', words);
  return Array.from({ length: words }, (_, at) => {
    const line = lines[at] ?? '';
    const grade = gradeOn(line);
    return grade ? { grade, wrong: line.length > 2 ? line.slice(2).split('\t') : [] } : null;
  });
}

export function tallyOf(marks: Marks): { right: number; asked: number } {
  return {
    right: marks.filter((mark) => mark?.grade === 'first').length,
    asked: marks.filter((mark) => mark).length,
  };
}
