import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { changeRecords } from '@/records/document/records';
import { NO_RESULTS, reportFormat, type Report } from '@/records/results/report-record';
import type { BoxKeys } from '@/shared/boxes/box-keys';
import { checksumOf } from '@/shared/files/checksum';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { reportProblem } from '@/shared/storage/trouble';
import { seatOfThisTab } from '../connection/seats';
import { gameOf } from '../games/room-games';
import type { Hosted } from '../hosting/hosting-save';
import { withResults } from '../real-names/with-results';
import type { HostedRoomProps } from './host';

/**
 * Keeps the game's report on the host's device, at each reveal, removal and end, and gives its id
 * once it is stored.
 */
export function useRoomReport(
  { code, view }: HostedRoomProps,
  hosted: Hosted | undefined,
  keys: BoxKeys | undefined,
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
      classId: plan?.reportClassId ?? null,
      language: round && 'language' in round ? round.language : 'und',
      words: [],
      ways: [game.wayOf?.(plan) ?? view.game],
      ...NO_RESULTS,
    };
    return changeRecords(async (records) => {
      const stored = await records.get(reportFormat, id);
      if (!stored && !hasMarks) return null;
      await records.put(reportFormat, await withResults(records, stored ?? blank, view, keys));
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
