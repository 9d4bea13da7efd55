import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { union } from '@/engine/collections';
import type { HostView } from '@/engine/room/room-view';
import { changeRecords } from '@/records/document/records';
import { packMarks } from '@/records/results/marks';
import { NO_RESULTS, reportFormat, type Report } from '@/records/results/report-record';
import { checksumOf } from '@/shared/files/checksum';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { reportProblem } from '@/shared/storage/trouble';
import { seatOfThisTab } from '../connection/seats';
import { gameOf } from '../games/room-games';
import type { Hosted } from '../hosting/hosting-save';
import type { HostedRoomProps } from './host';

/** The report with all that the server has told so far. Who has left stays in it, unless removed. */
function withResults(report: Report, { players, results, removed }: HostView): Report {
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
  const earlier = report.attempts.filter(({ id }) => !removed.includes(Number(id)));
  return { ...report, words, attempts: union(attempts, earlier, ({ id }) => id) };
}

/**
 * Keeps the game's report on the host's device, at each reveal, removal and end, and gives its id
 * once it is stored.
 */
export function useRoomReport(
  { code, view }: HostedRoomProps,
  hosted: Hosted | undefined,
): string | null {
  const { t } = useLingui();
  const [kept, setKept] = useState<string | null>(null);
  const game = gameOf(view);
  const { edition, number, phase, round, results, removed } = view;
  const hasMarks = results.some(({ words }) => words.length > 0);
  // A code is given out again, but a seat's token is not.
  const id = `${code}-${checksumOf(new TextEncoder().encode(seatOfThisTab(code)?.token))}-${edition}`;

  const keep = useEffectEvent(async () => {
    const { plan, packName } = hosted ?? {};
    const list = plan?.packId === null ? t(SOURCE_NAMES[plan.category]) : packName;
    const room = edition > 0 ? `${t`Room ${code}`} (${edition + 1})` : t`Room ${code}`;
    const blank: Report = {
      id,
      kind: 'room',
      title: list ? `${list} · ${room}` : room,
      createdAt: Date.now(),
      dueAt: null,
      classId: null,
      language: round && 'language' in round ? round.language : 'und',
      words: [],
      ways: [game.wayOf?.(plan) ?? view.game],
      ...NO_RESULTS,
    };
    return changeRecords(async (records) => {
      const stored = await records.get(reportFormat, id);
      if (!stored && !hasMarks) return null;
      await records.put(reportFormat, withResults(stored ?? blank, view));
      // A report that she has deleted stays so.
      return (await records.get(reportFormat, id)) && id;
    });
  });

  const step =
    game.hasReport && (hasMarks || removed.length > 0)
      ? `${id}/${number}/${phase}/${removed.length}`
      : null;
  useEffect(() => {
    if (step) keep().then(setKept, () => reportProblem('not-saving'));
  }, [step]);
  return kept === id ? id : null;
}
