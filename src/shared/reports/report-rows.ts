import { shownName } from '../../engine/people/people';
import { localDate } from '../browser/clock';
import { tallyOf, type Mark } from './marks';
import type { en } from './messages';
import { marksOf, type Register } from './register';
import type { Report } from './report-record';

/** For a spreadsheet: a row for each attempt and way to play, then one for each who is missing. */
export function reportRows(
  report: Report,
  { entries, missing }: Register,
  nameOfWay: (way: string) => string,
  t: typeof en.reports,
): (string | number)[][] {
  const cellOf = (mark: Mark | null): string =>
    mark ? [t.grades[mark.grade], mark.wrong.join(', ')].filter(Boolean).join(': ') : '';
  const hasNotes = report.kind === 'homework';
  const rows = report.ways.flatMap((way) =>
    entries.map(({ attempt, name, number, flags }) => {
      const marks = marksOf(report, attempt, way);
      const { right, asked } = tallyOf(marks);
      const about = [name, attempt.name, number, localDate(attempt.at), nameOfWay(way)];
      const notes = flags.map((flag) => t.flags[flag]).join(', ');
      return [...about, right, asked, ...marks.map(cellOf), ...(hasNotes ? [notes] : [])];
    }),
  );
  const headings = [...t.columns, ...report.words, ...(hasNotes ? [t.notes] : [])];
  return [headings, ...rows, ...missing.map((one) => [shownName(one)])];
}
