import { groupBy } from '@/engine/collections';
import type { Person } from '@/engine/people/people';
import { asMarked, type MarkedReport } from '@/records/results/marked';
import { tallyOf } from '@/records/results/marks';
import { linesOf, marksOf } from '@/records/results/register';
import { expectedBy, type Attempt, type Report } from '@/records/results/report-record';

export interface Score {
  right: number;
  asked: number;
}

/** The score is that of her first attempt, as a second has seen the answers. */
export interface Result extends Score {
  isLate: boolean;
  /** In the order in which they were made. */
  attempts: Attempt[];
}

/** A homework or a room game, pupil by pupil. */
export interface Work {
  report: MarkedReport;
  results: Map<string, Result>;
  /** Those whom it was set for, and who have not handed it in. */
  awaited: Set<string>;
  /** How many results wait for the teacher to say whose they are. */
  toMatch: number;
}

export type Standing = 'done' | 'late' | 'missing' | 'not-due' | 'not-set';

export function sumOf(scores: (Score | undefined)[]): Score {
  const sum = { right: 0, asked: 0 };
  for (const score of scores) {
    sum.right += score?.right ?? 0;
    sum.asked += score?.asked ?? 0;
  }
  return sum;
}

export const percentOf = ({ right, asked }: Score): number => (100 * right) / asked;

export function workOf(stored: Report, people: Person[]): Work {
  const report = asMarked(stored);
  const { entries, missing, toMatch } = linesOf(report, people);
  const results = new Map<string, Result>();
  for (const [person, lines] of groupBy(entries, (line) => line.person)) {
    const [first] = lines;
    if (!person || !first) continue;
    results.set(person.id, {
      ...sumOf(report.ways.map((way) => tallyOf(marksOf(report, first.attempt, way)))),
      isLate: first.flags.includes('late'),
      attempts: lines.map(({ attempt }) => attempt),
    });
  }
  return { report, results, awaited: new Set(missing.map(({ id }) => id)), toMatch };
}

export function standingOf({ report, results, awaited }: Work, id: string, now: number): Standing {
  const result = results.get(id);
  if (result) return result.isLate ? 'late' : 'done';
  if (!awaited.has(id)) return 'not-set';
  return now > expectedBy(report) ? 'missing' : 'not-due';
}

export const concerns = ({ results, awaited }: Work, id: string): boolean =>
  results.has(id) || awaited.has(id);

export const totalOf = (works: Work[], id: string): Score =>
  sumOf(works.map(({ results }) => results.get(id)));

/** Of everyone's percentages but one pupil's, or null if there are fewer than `least`. */
export function medianOf({ results }: Work, least: number, without?: string): number | null {
  const sorted = [...results]
    .filter(([id, { asked }]) => id !== without && asked > 0)
    .map(([, result]) => percentOf(result))
    .sort((a, b) => a - b);
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return sorted.length < least ? null : ((lower ?? 0) + (upper ?? 0)) / 2;
}

export const routeOf = ({ report: { kind, id } }: Work): string =>
  `/${kind === 'room' ? 'reports' : 'homework'}/${id}`;
