import { useMemo } from 'react';
import { byId } from '@/engine/collections';
import { cardsFor } from '@/engine/questions/questions';
import { entryKey, labelOf } from '@/engine/study/cards';
import type { BoxReceipt } from '@/protocol/boxes';
import { changeRecords, type ReadRecords } from '@/records/document/records';
import { useRecord, type Latest } from '@/records/document/use-records';
import type { CheckedReport } from '@/records/results/flags';
import { asMarked, type MarkedReport } from '@/records/results/marked';
import { NO_RESULTS, reportFormat, type Report } from '@/records/results/report-record';
import { latestReportIds } from '@/records/results/reports';
import { fingerprintOf } from '@/shared/boxes/box-keys';
import { hasServer } from '@/shared/browser/server';
import { isListed, LISTED_MS } from './assignments';
import { homeworkFormat, placedEntries, type Assignment, type Homework } from './homework-record';

export interface SetHomework {
  homework: Homework;
  report: CheckedReport & MarkedReport;
}

function withReport(homework: Homework, report: Report | null | undefined): SetHomework {
  // After a correction, or for a child with fewer words, a word with no mark is nothing strange.
  const isUniform =
    !homework.assignment.places && homework.adjustments.every(({ most }) => most === null);
  const required = isUniform ? requiredBy(homework.assignment) : [];
  return { homework, report: { ...asMarked(report ?? blankReport(homework)), required } };
}

export function useHomework(id = ''): SetHomework | null {
  const [homework, report] = [useRecord(homeworkFormat, id), useRecord(reportFormat, id)];
  return useMemo(() => homework && withReport(homework, report), [homework, report]);
}

/** A way to play leaves out the words that do not suit it, and those are not missing. */
export function requiredBy({ list, ways }: Assignment): number[][] {
  return ways.map((way) => {
    const asked = new Set(cardsFor(list, way).map(entryKey));
    return list.entries.flatMap((entry, place) => (asked.has(entryKey(entry)) ? [place] : []));
  });
}

export function blankReport({ id, assignment }: Homework): Report {
  const { title, setAt, opensAt = setAt, dueAt, list, ways } = assignment;
  const { language, anyAccents, capitalsCount } = list;
  const labels = new Map(
    placedEntries(assignment).map(({ entry, place = 0 }) => [place, labelOf(entry)]),
  );
  const all = [...Array(Math.max(...labels.keys()) + 1).keys()];
  return {
    ...{ id, title, dueAt, ways, language, anyAccents, capitalsCount },
    ...NO_RESULTS,
    kind: 'homework',
    classId: null,
    createdAt: opensAt,
    words: all.map((place) => labels.get(place) ?? ''),
    dropped: all.filter((place) => !labels.has(place)),
  };
}

export function newHomework(
  seed: string,
  assignment: Assignment,
  box: BoxReceipt | null,
): Homework {
  const { code = null, expiresAt = null } = box ?? {};
  const nothingYet = { fetchedTo: 0, setAside: [], deleted: [], newer: [], adjustments: [] };
  const id = fingerprintOf(assignment.publicKey);
  return { id, seed, assignment, code, expiresAt, ...nothingYet };
}

/** Keeps homework on this device, unless it is there already, and gives its id. */
export async function keepHomework(
  seed: string,
  assignment: Assignment,
  box: BoxReceipt | null,
  audience: Partial<Pick<Report, 'classId' | 'pupilIds' | 'groups'>>,
): Promise<string> {
  const homework = newHomework(seed, assignment, box);
  const { id } = homework;
  await changeRecords(async (records) => {
    if (!(await records.get(homeworkFormat, id))) await records.put(homeworkFormat, homework);
    if (!(await records.get(reportFormat, id)))
      await records.put(reportFormat, { ...blankReport(homework), ...audience });
  });
  return id;
}

export const usesServer = ({ code }: Homework): boolean => hasServer && code !== null;

export async function changeHomework(
  id: string,
  change: (stored: Homework) => Partial<Homework>,
): Promise<void> {
  await changeRecords(async (records) => {
    const stored = await records.get(homeworkFormat, id);
    if (stored) await records.put(homeworkFormat, { ...stored, ...change(stored) });
  });
}

export interface StoredHomework {
  homework: Homework;
  report: Report;
}

export async function readHomework(records: ReadRecords, ids: string[]): Promise<StoredHomework[]> {
  const found = byId(await records.some(homeworkFormat, ids));
  return (await records.some(reportFormat, [...found.keys()])).flatMap((report) => {
    const homework = found.get(report.id);
    return homework ? { homework, report } : [];
  });
}

/** Those that may be open, however long ago they were set. Indexes find them, so past years go unread. */
async function openIds(records: ReadRecords): Promise<Set<string>> {
  const within = (ms: number, date: keyof Assignment): Promise<string[]> =>
    records.idsSince(homeworkFormat, `assignment.${date}`, Date.now() - ms);
  return new Set([
    ...(await within(LISTED_MS.undated, 'setAt')),
    ...(await within(LISTED_MS.undated, 'opensAt')),
    ...(await within(LISTED_MS.late, 'dueAt')),
  ]);
}

/** What a class's pupils can see, the newest first. */
export async function openHomework(
  records: ReadRecords,
  classId: string,
): Promise<StoredHomework[]> {
  const open = await openIds(records);
  const ids = (await latestReportIds(records, 'classId', classId)).filter((id) => open.has(id));
  return (await readHomework(records, ids)).filter(({ homework }) =>
    isListed(homework.assignment, Date.now()),
  );
}

/** The `least` newest, and all that may be open. */
export async function latestHomework(
  records: ReadRecords,
  least: number,
): Promise<Latest<StoredHomework>> {
  const open = await openIds(records);
  const ids = await latestReportIds(records, 'kind', 'homework');
  const wanted = ids.filter((id, at) => at < least || open.has(id));
  const latest = await readHomework(records, wanted);
  return { latest, total: latest.length + ids.length - wanted.length };
}
