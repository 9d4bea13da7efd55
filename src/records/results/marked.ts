import { isAnswer } from '@/engine/marking';
import { packMarks, unpackMarks, type Mark } from './marks';
import type { Report } from './report-record';

export interface MarkedReport extends Report {
  /** Where each of its words is in the stored report. */
  places: number[];
}

/** A correction only ever raises a mark: a child who typed the teacher's own mistake keeps hers. */
function markedAgain(mark: Mark, answers: string[], report: Report): Mark {
  const at = mark.wrong.findIndex((given) =>
    answers.some((answer) => isAnswer(given, answer, report)),
  );
  return at < 0 ? mark : { grade: at === 0 ? 'first' : 'later', wrong: mark.wrong.slice(0, at) };
}

/** A stored report as it is shown: without the words that were taken out, and marked again from what was typed. */
export function asMarked(report: Report): MarkedReport {
  const { words, ways, dropped, accepted } = report;
  const places = [...words.keys()].filter((place) => !dropped.includes(place));
  if (dropped.length + accepted.length === 0) return { ...report, places };

  const answers = ways.map((way) =>
    places.map((place) =>
      accepted.filter((one) => one.place === place && one.way === way).map(({ answer }) => answer),
    ),
  );
  const attempts = report.attempts.map((attempt) => ({
    ...attempt,
    marks: attempt.marks.map((packed, way) => {
      const marks = unpackMarks(packed, words.length);
      return packMarks(
        places.map((place, at) => {
          const mark = marks[place] ?? null;
          return mark && markedAgain(mark, answers[way]?.[at] ?? [], report);
        }),
      );
    }),
  }));
  return { ...report, places, attempts, words: places.map((place) => words[place] ?? '') };
}
