import { utf8ToBytes } from '@noble/hashes/utils.js';
import { byId, groupBy } from '@/engine/collections';
import { noteSave } from '@/records/copies/after-save';
import type { TeacherDocument } from '@/records/document/document';
import { changeRecords, readRecords } from '@/records/document/records';
import type { ResultLink } from '@/records/homework/formats';
import { blankReport } from '@/records/homework/homework';
import { homeworkFormat, placesOf, type Homework } from '@/records/homework/homework-record';
import { creditAttempts, type SentAttempt } from '@/records/pupils/credit';
import { reportFormat, withAttempts } from '@/records/results/report-record';
import { keysOf } from '@/shared/boxes/box-keys';
import type { UnreadReason } from '@/shared/boxes/sealing';
import { checksumOf } from '@/shared/files/checksum';
import { recordGoneError } from '@/shared/storage/database';
import { openResult } from '../result';
import { mapSlowly } from './map-slowly';

/** A result from a link has no time and no number. */
interface Arrival {
  sealed: string;
  /** When the server took it, which a pupil cannot set back. */
  at?: number;
  seq?: number;
}

export interface OpenedResult {
  seq: number;
  checksum: number;
  result: SentAttempt | UnreadReason;
}

export interface FilingCounts {
  added: number;
  /** Already in the report. */
  repeated: number;
  /** She has taken them off it. */
  removed: number;
  setAside: number;
}

export const checksumOfResult = (sealed: string): number => checksumOf(utf8ToBytes(sealed));

export async function openResults(
  { id, seed, assignment }: Homework,
  arrivals: Arrival[],
): Promise<OpenedResult[]> {
  const keys = keysOf(seed);
  const report = await readRecords((records) => records.get(reportFormat, id));
  const places = Math.max(
    report?.words.length ?? 0,
    ...placesOf(assignment).map((place) => place + 1),
  );
  return mapSlowly(arrivals, ({ sealed, at, seq = 0 }) => {
    const made = openResult(sealed, assignment, places, keys);
    const result =
      typeof made === 'string'
        ? made
        : { ...made, madeAt: made.at, arrivedAt: at, at: at ?? Math.min(made.at, Date.now()) };
    return { seq, checksum: checksumOfResult(sealed), result };
  });
}

/**
 * The results and the note of how far she has fetched are written together, or not at all. Null if
 * the homework has been deleted meanwhile.
 */
export async function fileResults(
  records: TeacherDocument,
  id: string,
  opened: OpenedResult[],
): Promise<FilingCounts | null> {
  const homework = await records.get(homeworkFormat, id);
  if (!homework) return null;
  const sent = opened.flatMap(({ result }) => (typeof result === 'string' ? [] : [result]));
  const unread = opened.filter(({ result }) => typeof result === 'string');
  // Only what is on the server can be fetched again after an update.
  const waits = ({ result, seq }: OpenedResult): boolean => result === 'newer' && seq > 0;
  const judged = new Set(opened.map(({ checksum }) => checksum));
  const updated = (known: number[], found: OpenedResult[]): number[] => [
    ...known.filter((checksum) => !judged.has(checksum)),
    ...new Set(found.map(({ checksum }) => checksum)),
  ];

  const before = (await records.get(reportFormat, id)) ?? blankReport(homework);
  const { attempts, classId } = await creditAttempts(
    records,
    before,
    sent,
    homework.assignment.publicKey,
  );
  // Homework that was set for no class takes that of a slip, and nobody in it is then missing.
  const found = classId === before.classId ? {} : { classId, pupilIds: [], groups: [] };
  await records.put(reportFormat, { ...withAttempts(before, attempts), ...found });
  const after = byId((await records.get(reportFormat, id))?.attempts ?? []);
  await records.put(homeworkFormat, {
    ...homework,
    fetchedTo: Math.max(homework.fetchedTo, opened.at(-1)?.seq ?? 0),
    setAside: updated(
      homework.setAside,
      unread.filter((one) => !waits(one)),
    ),
    newer: updated(homework.newer, unread.filter(waits)),
  });
  const added = after.size - before.attempts.length;
  const removed = attempts.filter((attempt) => !after.has(attempt.id)).length;
  return { added, removed, repeated: attempts.length - added - removed, setAside: unread.length };
}

/**
 * Puts each result in the report of its own homework, and says by id how each report fared. One that
 * is broken, or whose homework is not on this device, is set aside under `hereId`.
 */
export async function fileResultLinks(
  links: (ResultLink | string)[],
  hereId: string,
): Promise<Map<string, FilingCounts>> {
  const results = links.map((link) =>
    typeof link === 'string' ? { homeworkId: hereId, sealed: link } : link,
  );
  const ids = [...new Set([hereId, ...results.map(({ homeworkId }) => homeworkId)])];
  const here = byId(await readRecords((records) => records.some(homeworkFormat, ids)));
  const tallies = new Map<string, FilingCounts>();
  for (const [homework, own] of groupBy(
    results,
    (one) => here.get(one.homeworkId) ?? here.get(hereId),
  )) {
    if (!homework) throw recordGoneError();
    const opened = await openResults(homework, own);
    await changeRecords(async (records) => {
      const tally = await fileResults(records, homework.id, opened);
      if (!tally) throw recordGoneError();
      tallies.set(homework.id, tally);
    });
  }
  noteSave();
  return tallies;
}
