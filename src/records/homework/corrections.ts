import { isCloseTo } from '@/engine/people/name-match';
import { entryKey, labelOf, withDistinctKeys, type PackEntry } from '@/engine/study/cards';
import { noteSave } from '@/records/copies/after-save';
import { changeRecords, readRecords } from '@/records/document/records';
import { reportFormat, type Report } from '@/records/results/report-record';
import { uploadPictures } from '@/shared/pictures/travel';
import { recordGoneError } from '@/shared/storage/database';
import type { Audience } from './audience';
import { usesServer } from './homework';
import {
  homeworkFormat,
  placedEntries,
  type PlacedEntry,
  type Adjustment,
  type Assignment,
  type Homework,
} from './homework-record';
import { addressTo, putHomeworkBox } from './set-homework';

export interface Correction extends Partial<
  Pick<Assignment, 'title' | 'dueAt' | 'opensAt' | 'isClosed'>
> {
  entries?: PlacedEntry[];
  audience?: Audience | null;
  /** They are taken only with an audience. */
  adjustments?: Adjustment[];
}

/** Whether one is the other, mended. Another word in its place is not, and marks do not pass to it. */
const isMended = (before: PackEntry, after: PackEntry): boolean =>
  isCloseTo(before.word, after.word) ||
  isCloseTo(after.word, before.word) ||
  (before.hint !== '' && before.hint === after.hint) ||
  before.word.includes(after.word) ||
  after.word.includes(before.word);

/** The homework's entries as a pack now has them. One that the pack has lost stays as it is. */
export function correctedFrom(pack: PackEntry[], assignment: Assignment): PlacedEntry[] {
  const byKey = new Map(pack.map((entry) => [entryKey(entry), entry]));
  const set = new Set(assignment.list.entries.map(entryKey));
  const others = new Set(pack.filter((entry) => !set.has(entryKey(entry))));
  return placedEntries(assignment).map(({ entry, place }) => {
    const mended = [...others].filter(
      (other) =>
        isCloseTo(entry.word, other.word) || (entry.hint !== '' && entry.hint === other.hint),
    );
    const found =
      byKey.get(entryKey(entry)) ?? (mended.length === 1 ? mended[0] : undefined) ?? entry;
    others.delete(found);
    return { entry: found, place };
  });
}

/** Every word keeps its place for good, so that a result from before the correction still fits. */
export function withEntries(
  assignment: Assignment,
  report: Report,
  placed: PlacedEntry[],
): { assignment: Assignment; report: Report } {
  const before = new Map(placedEntries(assignment).map(({ entry, place }) => [place, entry]));
  const entries = withDistinctKeys(placed.map(({ entry }) => entry));
  const [words, accepted] = [[...report.words], [...report.accepted]];
  const places = entries.map((entry, at) => {
    const [place, was] = [placed[at]?.place, before.get(placed[at]?.place)];
    if (place === undefined || !was || !isMended(was, entry)) return words.push(labelOf(entry)) - 1;
    words[place] = labelOf(entry);
    for (const way of assignment.ways.filter((one) => one !== 'match')) {
      const answersOf = ({ word, hint, also = [] }: PackEntry): string[] =>
        way === 'reverse' ? [hint] : [word, ...also];
      for (const answer of answersOf(entry))
        if (answer && !answersOf(was).includes(answer)) accepted.push({ place, way, answer });
    }
    return place;
  });
  const isInOrder = places.length === words.length && places.every((place, at) => place === at);
  return {
    assignment: {
      ...assignment,
      list: { ...assignment.list, entries },
      places: isInOrder ? undefined : places,
    },
    report: {
      ...report,
      words,
      accepted,
      dropped: [...words.keys()].filter((place) => !places.includes(place)),
    },
  };
}

/** With a server, pupils get the correction before it is kept here, so a failure changes nothing. */
export async function correctHomework(
  homework: Homework,
  { entries, audience, adjustments = homework.adjustments, ...changes }: Correction,
): Promise<void> {
  const stored = await readRecords((records) => records.get(reportFormat, homework.id));
  if (!stored) throw recordGoneError();
  let { assignment, report } = entries
    ? withEntries(homework.assignment, stored, entries)
    : { ...homework, report: stored };
  assignment = { ...assignment, ...changes, editedAt: Date.now() };
  const { title, dueAt, setAt, opensAt = setAt } = assignment;
  // Results that are in were not made too early, whenever it now opens.
  const createdAt = report.attempts.length > 0 ? Math.min(report.createdAt, opensAt) : opensAt;
  report = { ...report, title, dueAt, createdAt };

  let next = { ...homework, assignment };
  if (audience !== undefined) {
    const { forWhom, inReport, ...own } = await addressTo(audience, adjustments);
    report = { ...report, ...inReport };
    next = { ...next, ...own, assignment: { ...assignment, forWhom } };
  }
  if (usesServer(homework)) {
    next = { ...next, assignment: await uploadPictures(next.assignment, homework.seed) };
    next = { ...next, ...(await putHomeworkBox(next)), closedAt: undefined };
  }
  await changeRecords(async (document) => {
    await document.put(homeworkFormat, next, homework);
    await document.put(reportFormat, report, stored);
  });
  noteSave();
}
