import { commonest } from '@/engine/statistics';
import { marksOf, type ReportLines } from './register';
import type { Report } from './report-record';

export interface HardWord {
  word: string;
  /** Pupils who did not get it right first time. */
  missed: number;
  asked: number;
  /** The wrong answer that most of them gave. */
  mistake: string | undefined;
}

const MOST_HARD_WORDS = 10;

/** By the share who missed each. Only first attempts count, as a second has seen the answers. */
export function hardestWords(report: Report, { entries }: ReportLines, way: string): HardWord[] {
  const rows = entries.flatMap(({ attempt, number }) =>
    number === 1 ? [marksOf(report, attempt, way)] : [],
  );
  return report.words
    .map((word, at) => {
      const marks = rows.map((row) => row[at]).filter((mark) => !!mark);
      const misses = marks.filter(({ grade }) => grade !== 'first');
      return { word, misses, missed: misses.length, asked: marks.length };
    })
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed / b.asked - a.missed / a.asked)
    .slice(0, MOST_HARD_WORDS)
    .map(({ misses, ...hard }) => ({
      ...hard,
      mistake: commonest(
        misses.flatMap(({ wrong }) => [...new Set(wrong)]),
        (text) => text.toLowerCase(),
      ),
    }));
}
