import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import type { HostView } from '@/engine/room/room-view';
import type { TeacherDocument } from '@/records/document/document';
import { changeRecords } from '@/records/document/records';
import { NO_RESULTS, reportFormat, type Report } from '@/records/results/report-record';
import { SOURCE_NAMES } from '@/shared/settings/source-names';
import { reportProblem } from '@/shared/storage/trouble';
import { gameOf } from '../games/room-games';
import type { Hosted } from '../hosting/hosting-save';

interface GameReport extends Partial<Pick<Hosted, 'plan' | 'packName'>> {
  /** Null where nobody's own answer is known. */
  id: string | null;
  /** It follows the name of the pack or category. */
  title: string;
  withMarks: (document: TeacherDocument, report: Report) => Promise<Report>;
}

/**
 * Keeps the game's report on the host's device, at each reveal, removal and end, and gives its id
 * once it is stored.
 */
export function useReport(
  view: HostView,
  { id, title, plan, packName, withMarks }: GameReport,
): string | null {
  const { t } = useLingui();
  const { number, phase, round, results, removed } = view;
  const { hasReport, wayOf } = gameOf(plan ?? view);
  const [kept, setKept] = useState<string | null>(null);
  const hasMarks = results.some(({ words }) => words.length > 0);

  const keep = useEffectEvent(async (reportId: string) => {
    const list = plan?.packId === null ? t(SOURCE_NAMES[plan.category]) : packName;
    const blank: Report = {
      id: reportId,
      kind: 'room',
      title: list ? `${list} · ${title}` : title,
      createdAt: Date.now(),
      dueAt: null,
      classId: plan?.reportClassId ?? null,
      language: round && 'language' in round ? round.language : 'und',
      words: [],
      ways: [wayOf?.(plan) ?? (plan ?? view).game],
      ...NO_RESULTS,
    };
    return changeRecords(async (records) => {
      const stored = await records.get(reportFormat, reportId);
      if (!stored && !hasMarks) return null;
      await records.put(reportFormat, await withMarks(records, stored ?? blank));
      // A report that she has deleted stays so.
      return (await records.get(reportFormat, reportId)) && reportId;
    });
  });

  const step = hasMarks || removed.length > 0 ? `${number}/${phase}/${removed.length}` : null;
  useEffect(() => {
    if (hasReport && id && step) keep(id).then(setKept, () => reportProblem('not-saving'));
  }, [hasReport, id, step]);
  return kept === id ? id : null;
}
