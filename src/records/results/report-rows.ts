import type { I18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { shownName } from '@/engine/people/people';
import { localDate } from '@/shared/browser/clock';
import { tallyOf, type Mark } from './marks';
import { marksOf, type ReportLines } from './register';
import type { Report } from './report-record';
import { GRADE_NAMES, notesOn } from './wording';

const HEADINGS = [
  msg`Pupil`,
  msg`Name given`,
  msg`Attempt`,
  msg`Date`,
  msg`Way to play`,
  GRADE_NAMES.first,
  msg`Asked`,
];

/** For a spreadsheet: a row for each attempt and way to play, then one for each who is missing. */
export function reportRows(
  report: Report,
  { entries, missing, matched }: ReportLines,
  nameOfWay: (way: string) => string,
  i18n: I18n,
): (string | number)[][] {
  const cellOf = (mark: Mark | null): string =>
    mark ? [i18n.t(GRADE_NAMES[mark.grade]), mark.wrong.join(', ')].filter(Boolean).join(': ') : '';
  const hasNotes = report.kind === 'homework';
  const rows = report.ways.flatMap((way) =>
    entries.map((line) => {
      const { attempt, name, number } = line;
      const marks = marksOf(report, attempt, way);
      const { right, asked } = tallyOf(marks);
      const about = [name, attempt.name, number, localDate(attempt.at), nameOfWay(way)];
      const notes = notesOn(line, matched + missing.length > 0, i18n).join(', ');
      return [...about, right, asked, ...marks.map(cellOf), ...(hasNotes ? [notes] : [])];
    }),
  );
  const headings = [
    ...HEADINGS.map((heading) => i18n.t(heading)),
    ...report.words,
    ...(hasNotes ? [i18n.t(msg`Notes`)] : []),
  ];
  return [headings, ...rows, ...missing.map((one) => [shownName(one)])];
}
