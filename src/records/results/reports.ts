import { recordGoneError } from '@/shared/storage/database';
import { changeRecords } from '@/shared/storage/records';
import { useRecords } from '@/shared/storage/use-records';
import { reportFormat, type Attempt, type Report } from './report-record';

/** The newest first. */
export function useReports(kind: Report['kind']): Report[] {
  return useRecords(reportFormat)
    .filter((report) => report.kind === kind)
    .sort((a, b) => b.createdAt - a.createdAt);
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
  return changeRecords((records) => records.remove(reportFormat, id));
}

export function matchAttempt(
  report: Report,
  { id }: Attempt,
  personId: string | null,
): Promise<void> {
  return changeReport(report.id, ({ attempts }) => ({
    attempts: attempts.map((one) => (one.id === id ? { ...one, personId } : one)),
  }));
}

export function removeAttempt(report: Report, { id }: Attempt): Promise<void> {
  return changeReport(report.id, ({ attempts }) => ({
    attempts: attempts.filter((one) => one.id !== id),
  }));
}
