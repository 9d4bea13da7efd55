import { useMemo } from 'react';
import { byId } from '@/engine/collections';
import { cardsFor } from '@/engine/questions/questions';
import { entryKey, labelOf } from '@/engine/study/cards';
import type { BoxReceipt } from '@/protocol/boxes';
import { changeRecords, type ReadRecords } from '@/records/document/records';
import { useReading, useRecord, type Latest } from '@/records/document/use-records';
import type { CheckedReport } from '@/records/results/flags';
import { asMarked } from '@/records/results/marked';
import { NO_RESULTS, reportFormat, type Report } from '@/records/results/report-record';
import { latestReports } from '@/records/results/reports';
import { fingerprintOf } from '@/shared/boxes/box-keys';
import { hasServer } from '@/shared/browser/server';
import { homeworkFormat, placesOf, type Assignment, type Homework } from './homework-record';

export interface SetHomework {
  homework: Homework;
  report: CheckedReport;
}

function withReport(homework: Homework, report: Report | null | undefined): SetHomework {
  // After a correction, or for a child with fewer words, a word with no mark is nothing strange.
  const isUniform =
    !homework.assignment.places && homework.adjustments.every(({ most }) => most === null);
  const required = isUniform ? requiredBy(homework.assignment) : [];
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
  const { title, setAt, opensAt = setAt, dueAt, list, ways } = assignment;
  const { language, anyAccents, capitalsCount } = list;
  const labels = new Map(
    placesOf(assignment).map((place, at) => [place, list.entries.map(labelOf)[at]]),
  );
  const all = [...Array(Math.max(...labels.keys()) + 1).keys()];
  return {
    ...{ id, title, dueAt, classId, ways, language, anyAccents, capitalsCount },
    ...NO_RESULTS,
    kind: 'homework',
    createdAt: opensAt,
    words: all.map((place) => labels.get(place) ?? ''),
    dropped: all.filter((place) => !labels.has(place)),
  };
}

/** Keeps homework on this device, unless it is there already, and gives its id. */
export async function keepHomework(
  seed: string,
  assignment: Assignment,
  box: BoxReceipt | null,
  audience: Partial<Pick<Report, 'classId' | 'pupilIds' | 'groups'>>,
  more: Partial<Homework> = {},
): Promise<string> {
  const id = fingerprintOf(assignment.publicKey);
  const { code = null, expiresAt = null } = box ?? {};
  const nothingYet = { fetchedTo: 0, setAside: [], deleted: [], newer: [], adjustments: [] };
  const homework = { id, seed, assignment, code, expiresAt, ...nothingYet, ...more };
  await changeRecords(async (records) => {
    if (!(await records.get(homeworkFormat, id))) await records.put(homeworkFormat, homework);
    if (!(await records.get(reportFormat, id)))
      await records.put(reportFormat, { ...blankReport(homework, null), ...audience });
  });
  return id;
}

export const usesServer = ({ code }: Homework): boolean => hasServer && code !== null;

/** The latest of a class's homework, the newest first, with its reports as they are stored. */
export async function recentHomework(
  records: ReadRecords,
  classId: string,
  most: number,
): Promise<{ homework: Homework; report: Report }[]> {
  const ofClass = new Set(await records.ids(reportFormat, 'classId', classId));
  const ids = (await records.ids(reportFormat, 'createdAt')).filter((id) => ofClass.has(id));
  const homework = byId(await records.some(homeworkFormat, ids.slice(-most)));
  return (await records.some(reportFormat, [...homework.keys()].reverse())).flatMap((report) => {
    const own = homework.get(report.id);
    return own ? { homework: own, report } : [];
  });
}
