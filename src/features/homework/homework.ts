import { useMemo } from 'react';
import { byId } from '@/engine/collections';
import { cardsFor } from '@/engine/questions/questions';
import { entryKey, labelOf } from '@/engine/study/cards';
import type { BoxReceipt } from '@/protocol/boxes';
import { changeRecords } from '@/records/document/records';
import { useReading, useRecord, type Latest } from '@/records/document/use-records';
import { homeworkFormat, type Assignment, type Homework } from '@/records/homework/homework-record';
import type { CheckedReport } from '@/records/results/flags';
import { asMarked } from '@/records/results/marked';
import { NO_RESULTS, reportFormat, type Report } from '@/records/results/report-record';
import { latestReports } from '@/records/results/reports';
import { fingerprintOf } from '@/shared/boxes/box-keys';
import { hasServer } from '@/shared/browser/server';

export interface SetHomework {
  homework: Homework;
  report: CheckedReport;
}

function withReport(homework: Homework, report: Report | null | undefined): SetHomework {
  const required = requiredBy(homework.assignment);
  return { homework, report: { ...asMarked(report ?? blankReport(homework, null)), required } };
}

export function useHomework(id = ''): SetHomework | null {
  const [homework, report] = [useRecord(homeworkFormat, id), useRecord(reportFormat, id)];
  return useMemo(() => homework && withReport(homework, report), [homework, report]);
}

export function useLatestHomework(most: number): Latest<SetHomework> {
  return useReading([homeworkFormat, reportFormat], ['latest', most], async (records) => {
    const { latest, total } = await latestReports(records, 'homework', most);
    const reports = byId(latest);
    const homework = await records.some(homeworkFormat, [...reports.keys()]);
    return { latest: homework.map((one) => withReport(one, reports.get(one.id))), total };
  });
}

/** A way to play leaves out the words that do not suit it, and those are not missing. */
export function requiredBy({ list, ways }: Assignment): number[][] {
  return ways.map((way) => {
    const asked = new Set(cardsFor(list, way).map(entryKey));
    return list.entries.flatMap((entry, place) => (asked.has(entryKey(entry)) ? [place] : []));
  });
}

export function blankReport({ id, assignment }: Homework, classId: string | null): Report {
  const { title, setAt, dueAt, list, ways } = assignment;
  const words = list.entries.map(labelOf);
  const about = { title, createdAt: setAt, dueAt, classId, language: list.language };
  return { id, kind: 'homework', ...about, words, ways, ...NO_RESULTS };
}

/** Keeps homework on this device, unless it is there already, and gives its id. */
export async function keepHomework(
  seed: string,
  assignment: Assignment,
  box: BoxReceipt | null,
  classId: string | null,
): Promise<string> {
  const id = fingerprintOf(assignment.publicKey);
  const { code = null, expiresAt = null } = box ?? {};
  const nothingYet = { fetchedTo: 0, setAside: [], deleted: [], newer: [] };
  const homework = { id, seed, assignment, code, expiresAt, ...nothingYet };
  await changeRecords(async (records) => {
    if (!(await records.get(homeworkFormat, id))) await records.put(homeworkFormat, homework);
    if (!(await records.get(reportFormat, id)))
      await records.put(reportFormat, blankReport(homework, classId));
  });
  return id;
}

export const usesServer = ({ code }: Homework): boolean => hasServer && code !== null;
