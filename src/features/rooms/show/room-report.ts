import { useEffect, useEffectEvent, useState } from 'react';
import { union } from '../../../engine/collections';
import type { HostView } from '../../../engine/room/room-view';
import type { RoomWay } from '../../../engine/room/word-deal';
import { checksumOf } from '../../../shared/files/checksum';
import { packMarks } from '../../../shared/reports/marks';
import { reportFormat, type Report } from '../../../shared/reports/report-record';
import { changeRecords } from '../../../shared/storage/records';
import { reportTrouble } from '../../../shared/storage/trouble';
import { seatOfThisTab } from '../seats';
import type { ShowProps } from './host';
import { useMessages } from './messages';

/** The report with all that the server has told so far. A player who has left stays in it. */
function withResults(report: Report, { players, results }: HostView): Report {
  const told = results.flatMap(({ words }) => words.map(({ word }) => word));
  const words = [...new Set([...report.words, ...told])];
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const attempts = results
    .filter((result) => result.words.length > 0)
    .map(({ id, words: own }) => ({
      id: String(id),
      name: names.get(id) ?? '',
      at: report.createdAt,
      marks: [packMarks(words.map((word) => own.find((one) => one.word === word) ?? null))],
    }));
  return { ...report, words, attempts: union(attempts, report.attempts, ({ id }) => id) };
}

/**
 * Keeps the game's report on the host's device, at each reveal and at the end, and gives its id once
 * it is stored. Who is this? has no words, and so no report.
 */
export function useRoomReport({ code, view }: ShowProps, way: RoomWay = 'hangman'): string | null {
  const t = useMessages().rooms;
  const [kept, setKept] = useState<string | null>(null);
  const { game, edition, number, phase, round, results } = view;
  // A code is given out again, but a seat's token is not.
  const id = `${code}-${checksumOf(new TextEncoder().encode(seatOfThisTab(code)?.token))}-${edition}`;

  const keep = useEffectEvent(async () => {
    const blank: Report = {
      id,
      kind: 'room',
      title: edition > 0 ? `${t.room(code)} (${edition + 1})` : t.room(code),
      createdAt: Date.now(),
      dueAt: null,
      classId: null,
      language: round && round.game !== 'who' ? round.language : 'und',
      words: [],
      ways: [game === 'words' ? way : game],
      attempts: [],
    };
    await changeRecords(async (records) => {
      const stored = await records.get(reportFormat, id);
      await records.put(reportFormat, withResults(stored ?? blank, view));
    });
    return id;
  });

  const step = results.some(({ words }) => words.length > 0) ? `${id}/${number}/${phase}` : null;
  useEffect(() => {
    if (step) keep().then(setKept, () => reportTrouble('not-saving'));
  }, [step]);
  return kept === id ? id : null;
}
