import { hasMarksAt } from './marks';
import { whenMade, type Attempt, type Report } from './report-record';

export interface CheckedReport extends Report {
  /** For each way to play, the places of the words that every pupil is asked. A room has none. */
  required?: number[][];
}

const FLAGS = ['late', 'too-early', 'marks-missing', 'old-slip'] as const;
export type Flag = (typeof FLAGS)[number];

/** How far a pupil's clock may be behind the teacher's. */
const CLOCK_SLACK_MS = 10 * 60_000;

const APPLIES: Record<Flag, (report: CheckedReport, attempt: Attempt) => boolean> = {
  late: ({ dueAt }, { at }) => dueAt !== null && at > dueAt,
  'too-early': ({ createdAt }, attempt) => whenMade(attempt) < createdAt - CLOCK_SLACK_MS,
  'old-slip': (_, { hasOldSlip, personId }) => hasOldSlip === true && !personId,
  'marks-missing': ({ required = [] }, { marks }) =>
    required.some((places, way) => !hasMarksAt(marks[way] ?? '', places)),
};

/** What the teacher should know before she trusts an attempt, on screen, on paper and in the CSV. */
export function flagsOf(report: CheckedReport, attempt: Attempt): Flag[] {
  return FLAGS.filter((flag) => APPLIES[flag](report, attempt));
}
