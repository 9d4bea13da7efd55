import { byId } from '@/engine/collections';
import { changeRecords, type ReadRecords } from '@/records/document/records';
import type { Latest } from '@/records/document/use-records';
import { creditAttempts, matchChild } from '@/records/pupils/credit';
import { recordGoneError } from '@/shared/storage/database';
import { reportFormat, type Attempt, type Report } from './report-record';

/** The newest first. */
export async function latestReports(
  records: ReadRecords,
  kind: Report['kind'],
  most: number,
): Promise<Latest<Report>> {
  const ofKind = new Set(await records.ids(reportFormat, 'kind', kind));
  const ids = (await records.ids(reportFormat, 'createdAt'))
    .filter((id) => ofKind.has(id))
    .reverse();
  return { latest: await records.some(reportFormat, ids.slice(0, most)), total: ids.length };
}

/** The change is made to the report as it is stored now, so results that came meanwhile are kept. */
export function changeReport(
  id: string,
  change: (stored: Report) => Partial<Report>,
): Promise<void> {
  return changeRecords(async (records) => {
    const stored = await records.get(reportFormat, id);
    if (!stored) throw recordGoneError();
    await records.put(reportFormat, { ...stored, ...change(stored) });
  });
}

export function deleteReport({ id }: Report): Promise<void> {
  return changeRecords((records) => records.remove(id));
}

export function matchAttempt(
  report: Report,
  attempt: Attempt,
  personId: string | null,
): Promise<void> {
  return changeRecords(async (document) => {
    const stored = await document.get(reportFormat, report.id);
    if (!stored) throw recordGoneError();
    await matchChild(document, stored, attempt, personId);
  });
}

/** Those who are not yet matched get the matches that are remembered for that class. */
export function giveClass({ id }: Report, classId: string | null): Promise<void> {
  return changeRecords(async (document) => {
    const stored = await document.get(reportFormat, id);
    if (!stored) throw recordGoneError();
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
