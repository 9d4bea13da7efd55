import { shownName } from '@/engine/people/people';
import type { HostView } from '@/engine/room/room-view';
import type { TeacherDocument } from '@/records/document/document';
import { withAttempts, type Report } from '@/records/results/report-record';
import { withResults } from '../real-names/with-results';
import type { BoardSeat } from './seats';

/** A card says whose an answer is, so no name is matched. Whoever has answered nothing has no row. */
export function withCardMarks(
  document: TeacherDocument,
  report: Report,
  view: HostView,
  seats: BoardSeat[],
): Promise<Report> {
  const hasAnswered = (seat: BoardSeat): boolean =>
    view.results.some(({ id, words }) => id === seat.id && words.length > 0);
  const rows = seats.filter(hasAnswered).map(({ id, name, person }) => ({
    id: String(id),
    name: person ? shownName(person) : name,
    personId: report.classId === null ? undefined : person?.id,
    at: report.createdAt,
    marks: [],
  }));
  return withResults(document, withAttempts(report, rows), view, undefined);
}
