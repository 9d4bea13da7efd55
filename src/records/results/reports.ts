import { byId } from '@/engine/collections';
import type { TeacherDocument } from '@/records/document/document';
import { changeRecords, type ReadRecords } from '@/records/document/records';
import { creditAttempts, matchChild } from '@/records/pupils/credit';
import { recordGoneError } from '@/shared/storage/database';
import { reportFormat, type Attempt, type Report } from './report-record';

/** The newest first. */
export async function latestReportIds(
  records: ReadRecords,
  index: 'kind' | 'classId',
  value: string,
): Promise<string[]> {
  const wanted = new Set(await records.ids(reportFormat, index, value));
  return (await records.ids(reportFormat, 'createdAt')).filter((id) => wanted.has(id)).reverse();
}

/** The work is done on the report as it is stored now, so results that came meanwhile are kept. */
function withStored(
  id: string,
  work: (stored: Report, document: TeacherDocument) => Promise<void>,
): Promise<void> {
  return changeRecords(async (document) => {
    const stored = await document.get(reportFormat, id);
    if (!stored) throw recordGoneError();
    await work(stored, document);
  });
}

export const changeReport = (
  id: string,
  change: (stored: Report) => Partial<Report>,
): Promise<void> =>
  withStored(id, (stored, document) =>
    document.put(reportFormat, { ...stored, ...change(stored) }),
  );

export function deleteReport({ id }: Report): Promise<void> {
  return changeRecords((records) => records.remove(id));
}

export const matchAttempt = (
  { id }: Report,
  attempt: Attempt,
  personId: string | null,
): Promise<void> =>
  withStored(id, (stored, document) => matchChild(document, stored, attempt, personId));

/** Those who are not yet matched get the matches that are remembered for that class. */
export function giveClass({ id }: Report, classId: string | null): Promise<void> {
  return withStored(id, async (stored, document) => {
    const open = stored.attempts.filter(({ personId }) => personId === undefined);
    const credited = byId(
      (await creditAttempts(document, { ...stored, classId }, open, '')).attempts,
    );
    const attempts = stored.attempts.map((one) => credited.get(one.id) ?? one);
    await document.put(reportFormat, { ...stored, classId, attempts });
  });
}

export function removeAttempt(report: Report, { id }: Attempt): Promise<void> {
  return changeReport(report.id, ({ attempts }) => ({
    attempts: attempts.filter((one) => one.id !== id),
  }));
}

type Accepted = Report['accepted'][number];

/** For everyone who gave it, in results that are in and those to come. */
export function acceptAnswer({ id }: Report, accepted: Accepted): Promise<void> {
  return changeReport(id, (stored) => ({
    accepted: [...stored.accepted, { ...accepted, byPress: true }],
  }));
}

export function takeBackAnswer({ id }: Report, { place, way, answer }: Accepted): Promise<void> {
  return changeReport(id, ({ accepted }) => ({
    accepted: accepted.filter(
      (one) => one.place !== place || one.way !== way || one.answer !== answer,
    ),
  }));
}
