import { useMemo } from 'react';
import { cardsFor } from '@/engine/questions/questions';
import type { BoxReceipt } from '@/protocol/boxes';
import { homeworkFormat, type Assignment, type Homework } from '@/records/homework/homework-record';
import type { CheckedReport } from '@/records/results/flags';
import { reportFormat, type Report } from '@/records/results/report-record';
import { deleteBox } from '@/shared/boxes/box-client';
import { fingerprintOf, ownerOf } from '@/shared/boxes/box-keys';
import { hasServer } from '@/shared/browser/server';
import { askToKeepData } from '@/shared/storage/persistence';
import { changeRecords } from '@/shared/storage/records';
import { useRecords } from '@/shared/storage/use-records';

export interface SetHomework {
  homework: Homework;
  report: CheckedReport;
}

export function useHomework(id: string | undefined): SetHomework | undefined {
  const homework = useRecords(homeworkFormat).find((one) => one.id === id);
  const report = useRecords(reportFormat).find((one) => one.id === id);
  return useMemo(() => {
    if (!homework) return undefined;
    const required = requiredBy(homework.assignment);
    return { homework, report: { ...(report ?? blankReport(homework, null)), required } };
  }, [homework, report]);
}

/** A way to play leaves out the words that do not suit it, and those are not missing. */
export function requiredBy({ list, ways }: Assignment): number[][] {
  return ways.map((way) => {
    const asked = new Set(cardsFor(list, way).map(({ word }) => word));
    return list.entries.flatMap(({ word }, place) => (asked.has(word) ? [place] : []));
  });
}

export function blankReport({ id, assignment }: Homework, classId: string | null): Report {
  const { title, setAt, dueAt, list, ways } = assignment;
  const words = list.entries.map(({ word }) => word);
  const about = { title, createdAt: setAt, dueAt, classId, language: list.language };
  return { id, kind: 'homework', ...about, words, ways, attempts: [] };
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
  askToKeepData();
  return id;
}

export const usesServer = ({ code }: Homework): boolean => hasServer && code !== null;

/** The server's copy goes first: without the seed, nobody could delete it afterwards. */
export async function deleteHomework(homework: Homework): Promise<void> {
  if (usesServer(homework)) await deleteBox(ownerOf(homework.seed));
  await changeRecords(async (records) => {
    await records.remove(homeworkFormat, homework.id);
    await records.remove(reportFormat, homework.id);
  });
}
