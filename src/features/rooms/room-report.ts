import { useEffect, useEffectEvent } from 'react';
import { union } from '../../engine/collections';
import type { HostView } from '../../engine/room/room-view';
import { checksumOf } from '../../shared/files/checksum';
import { packMarks, unpackMarks, type Mark } from '../../shared/reports/marks';
import { reportFormat, type Report } from '../../shared/reports/report-record';
import { changeRecords } from '../../shared/storage/records';
import { reportTrouble } from '../../shared/storage/trouble';
import { seatOfThisTab } from './seats';

type Player = HostView['players'][number];

/** A latecomer was not asked. */
function markOf({ progress }: Player): Mark | null {
  return progress && { grade: progress.outcome === 'won' ? 'first' : 'not-yet', wrong: [] };
}

/** The report with the word that is being revealed. Taking the same one twice changes nothing. */
function withReveal(report: Report, { answer, players }: HostView): Report {
  if (answer === null || report.words.includes(answer)) return report;
  const joined = players.map(({ id, name }) => ({
    id: `${id}`,
    name,
    at: report.createdAt,
    marks: [],
  }));
  const attempts = union(report.attempts, joined, ({ id }) => id).map((attempt) => {
    const player = players.find(({ id }) => `${id}` === attempt.id);
    const earlier = unpackMarks(attempt.marks[0] ?? '', report.words.length);
    return { ...attempt, marks: [packMarks([...earlier, player ? markOf(player) : null])] };
  });
  return { ...report, words: [...report.words, answer], attempts };
}

/** Builds the room's report on the host's device, a word at a time, as each is revealed. */
export function useRoomReport(code: string, title: string, view: HostView): void {
  const keep = useEffectEvent(() => {
    // A code is given out again, but a seat's token is not.
    const id = `${code}-${checksumOf(new TextEncoder().encode(seatOfThisTab(code)?.token))}`;
    const blank = { id, title, createdAt: Date.now(), dueAt: null, classId: null, language: 'und' };
    changeRecords(async (records) => {
      const stored = await records.get(reportFormat, id);
      const report = stored ?? {
        ...blank,
        kind: 'room',
        words: [],
        ways: ['hangman'],
        attempts: [],
      };
      await records.put(reportFormat, withReveal(report, view));
    }).catch(() => reportTrouble('not-saving'));
  });
  const revealed = view.phase === 'revealed' && view.players.length > 0 ? view.number : null;
  useEffect(() => void (revealed !== null && keep()), [revealed]);
}
