import { cardsFor } from '@/engine/questions/questions';
import { likelyLanguage } from '@/records/packs/any-language';
import { languageNamed } from '@/records/packs/reader/vocabulary';
import { DAY_MS } from '@/shared/browser/calendar';
import { placesOf, type Assignment, type Homework } from './homework-record';

/** How long homework stays on a pupil's list once it is due, or once it has opened if it has no date. */
export const LISTED_MS = { late: 14 * DAY_MS, undated: 28 * DAY_MS };

/** Of one class. */
export const MOST_LISTED = 12;

export function isListed(
  { isClosed, dueAt, setAt, opensAt = setAt }: Assignment,
  now: number,
): boolean {
  return !isClosed && now < (dueAt === null ? opensAt + LISTED_MS.undated : dueAt + LISTED_MS.late);
}

/** As a pupil is given it. The pack's other columns stay with the teacher, but for a child who has her hints from one. */
export function assignmentFor(
  homework: Pick<Homework, 'assignment' | 'adjustments'>,
  personId: string | null,
): Assignment {
  const { assignment, adjustments } = homework;
  const own = adjustments.find((one) => one.personId === personId);
  const { most = null, hintColumn = null, supports } = own ?? {};
  const entries = assignment.list.entries.map(({ otherHints, ...entry }) => ({
    ...entry,
    hint: (hintColumn !== null && otherHints?.[hintColumn]) || entry.hint,
  }));
  const list = { ...assignment.list, entries };
  if (!own) return { ...assignment, list };

  if (entries.some(({ hint }, at) => hint !== assignment.list.entries[at]?.hint))
    list.hintLanguage =
      languageNamed(hintColumn ?? '') ??
      likelyLanguage(
        entries.map(({ hint }) => hint),
        list.hintLanguage ?? list.language,
      );
  // Every way to play must keep a word to ask, so she may get a few more.
  let amount = Math.max(1, most ?? entries.length);
  const isPlayable = (): boolean =>
    assignment.ways.every(
      (way) => cardsFor({ ...list, entries: entries.slice(0, amount) }, way).length > 0,
    );
  while (amount < entries.length && !isPlayable()) amount++;
  if (hintColumn !== null && !isPlayable())
    return assignmentFor({ ...homework, adjustments: [{ ...own, hintColumn: null }] }, personId);
  return {
    ...assignment,
    list: { ...list, entries: entries.slice(0, amount) },
    places: placesOf(assignment).slice(0, amount),
    supports: {
      ...assignment.supports,
      ...Object.fromEntries(Object.entries(supports ?? {}).filter(([, on]) => on)),
    },
  };
}
