import { isListed } from '@/records/homework/assignments';
import type { StoredHomework } from '@/records/homework/homework';
import { expectedBy, type Report } from '@/records/results/report-record';
import { DAY_MS } from '@/shared/browser/calendar';

interface Progress extends StoredHomework {
  isArchived: boolean;
  /** It has names to match, or results that wait for an update. */
  isUrgent: boolean;
}

/** After a holiday, she picks up from these. */
const WHEN_QUIET = 3;

const audienceIn = ({ classId, groups }: Report): string => JSON.stringify([classId, groups]);

/**
 * The homework that needs her today, the urgent first. It stays until it is due and its pupils have
 * their next, and never for longer than they can see it. `all` are the newest first.
 */
export function needingTeacher<T extends Progress>(all: T[], now: number): T[] {
  const current = all.filter(({ isArchived }) => !isArchived);
  const open = current.filter(({ homework }) => isListed(homework.assignment, now));
  const isOver = ({ report }: T): boolean =>
    now > expectedBy(report) &&
    open.some(
      ({ report: next }) =>
        audienceIn(next) === audienceIn(report) &&
        next.createdAt > report.createdAt + DAY_MS &&
        next.createdAt <= now,
    );
  if (open.length === 0) return current.slice(0, WHEN_QUIET);
  return [
    ...new Set([...open.filter((one) => one.isUrgent), ...open.filter((one) => !isOver(one))]),
  ];
}
