import { byId, union } from '@/engine/collections';
import { tidy } from '@/engine/letters';
import type { HostView } from '@/engine/room/room-view';
import type { TeacherDocument } from '@/records/document/document';
import { creditAttempts, type SentAttempt } from '@/records/pupils/credit';
import { packMarks } from '@/records/results/marks';
import type { Attempt, Report } from '@/records/results/report-record';
import type { BoxKeys } from '@/shared/boxes/box-keys';
import { openMessage } from '@/shared/boxes/sealing';
import { playerNameFormat } from './player-name';

/** One whose name cannot be read stays under the nickname. */
function withRealName(attempt: Attempt, sealed?: string, keys?: BoxKeys): SentAttempt {
  const opened = sealed && keys && openMessage(playerNameFormat, sealed, keys);
  if (typeof opened !== 'object') return attempt;
  const name = tidy(opened.name);
  return { ...attempt, sender: opened.sender, ...(name && { name, nickname: attempt.name }) };
}

/**
 * The report with all that the server has told so far. Who has left stays in it, unless removed.
 * Whose a seat is, is settled once, so the teacher's later word stands.
 */
export async function withResults(
  document: TeacherDocument,
  report: Report,
  { players, results, removed }: HostView,
  keys: BoxKeys | undefined,
): Promise<Report> {
  const told = results.flatMap(({ words }) => words.map(({ word }) => word));
  const words = [...new Set([...report.words, ...told])];
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const earlier = report.attempts.filter(({ id }) => !removed.includes(Number(id)));
  const known = byId(earlier);
  const sent = results
    .filter((result) => result.words.length > 0)
    .map(({ id, words: own, sealed }) => {
      const attempt = {
        id: String(id),
        name: names.get(id) ?? '',
        at: report.createdAt,
        marks: [packMarks(words.map((word) => own.find((one) => one.word === word) ?? null))],
      };
      return known.has(attempt.id) ? attempt : withRealName(attempt, sealed, keys);
    });
  const { attempts, classId } = await creditAttempts(document, report, sent, keys?.publicKey ?? '');
  return {
    ...report,
    words,
    classId,
    attempts: union(
      earlier,
      attempts,
      ({ id }) => id,
      (kept, { marks }) => ({ ...kept, marks }),
    ),
  };
}
