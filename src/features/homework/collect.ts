import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { UseQueryResult } from '@tanstack/react-query';
import { groupBy } from '../../engine/collections';
import { homeworkFormat, type Homework } from '../../games/words/homework/homework-record';
import { checksumOf } from '../../shared/files/checksum';
import { reportFormat, withAttempts } from '../../shared/reports/report-record';
import { messagesIn } from '../../shared/sealed/box-client';
import { keysOf } from '../../shared/sealed/box-keys';
import { useBox } from '../../shared/sealed/use-box';
import { goneError } from '../../shared/storage/database';
import { changeRecords, readRecords } from '../../shared/storage/records';
import type { ResultLink } from './formats';
import { blankReport } from './homework';
import { inTurns } from './in-turns';
import { openResult } from './result';

interface Arrival {
  sealed: string;
  /** When the server took it, which a pupil cannot set back. */
  at?: number;
  seq?: number;
}

export interface Tally {
  added: number;
  /** Already in the report. */
  repeated: number;
  setAside: number;
}

/** The results and the note of how far she has fetched are written together, or not at all. */
async function fileResults(
  { id, seed, assignment }: Homework,
  arrivals: Arrival[],
): Promise<Tally> {
  const keys = keysOf(seed);
  const opened = await inTurns(arrivals, ({ sealed, at }) => {
    const attempt = openResult(sealed, assignment, keys);
    return attempt
      ? { ...attempt, madeAt: attempt.at, at: at ?? Math.min(attempt.at, Date.now()) }
      : checksumOf(utf8ToBytes(sealed));
  });
  const attempts = opened.filter((one) => typeof one !== 'number');
  const unread = opened.filter((one) => typeof one === 'number');
  let added = 0;
  await changeRecords(async (records) => {
    const homework = await records.get(homeworkFormat, id);
    if (!homework) throw goneError();
    const before = (await records.get(reportFormat, id)) ?? blankReport(homework, null);
    const after = withAttempts(before, attempts);
    added = after.attempts.length - before.attempts.length;
    await records.put(reportFormat, after);
    await records.put(homeworkFormat, {
      ...homework,
      fetchedTo: Math.max(homework.fetchedTo, arrivals.at(-1)?.seq ?? 0),
      setAside: [...new Set([...homework.setAside, ...unread])],
    });
  });
  return { added, repeated: attempts.length - added, setAside: unread.length };
}

async function collect(homework: Homework): Promise<void> {
  const messages = await messagesIn(keysOf(homework.seed), homework.fetchedTo);
  if (messages.length > 0) await fileResults(homework, messages);
}

export function useCollecting(homework: Homework, everyMs?: number): UseQueryResult<null> {
  return useBox(homework.code, () => collect(homework), everyMs);
}

/**
 * Puts each result in the report of its own homework, and says by id how each report fared. One that
 * is broken, or whose homework is not on this device, is set aside under `hereId`.
 */
export async function fileResultLinks(
  links: (ResultLink | string)[],
  hereId: string,
): Promise<Map<string, Tally>> {
  const all = await readRecords(homeworkFormat);
  const find = (id: string): Homework | undefined => all.find((homework) => homework.id === id);
  const results = links.map((link) =>
    typeof link === 'string' ? { homeworkId: hereId, sealed: link } : link,
  );
  const tallies = new Map<string, Tally>();
  for (const [homework, own] of groupBy(results, (one) => find(one.homeworkId) ?? find(hereId))) {
    if (!homework) throw goneError();
    tallies.set(homework.id, await fileResults(homework, own));
  }
  return tallies;
}
