import type { UseQueryResult } from '@tanstack/react-query';
import { inBatches } from '@/engine/collections';
import type { BoxMessage } from '@/protocol/boxes';
import { changeRecords, readRecords } from '@/records/document/records';
import { changeHomework } from '@/records/homework/homework';
import { homeworkFormat, type Homework } from '@/records/homework/homework-record';
import { deleteMessage, isBoxGone, messagesIn } from '@/shared/boxes/box-client';
import { ownerOf } from '@/shared/boxes/box-keys';
import { useBox } from '@/shared/boxes/use-box';
import { DAY_MS } from '@/shared/browser/calendar';
import { checksumOfResult, fileResults, openResults, type OpenedResult } from './file-results';
import { recoverHomework } from './recovery';

/** As many requests as a browser makes at once. Each write redraws the lists, so a batch is one write. */
const BATCH = 6;

/** The ids of the homework that has been collected in full since the page was loaded. */
const collected = new Set<string>();

/** The server's clock decides when a box closes, and this device's may be ahead of it. */
const CLOCK_MARGIN_MS = DAY_MS;

interface Fetched {
  homework: Homework;
  opened: OpenedResult[];
}

/**
 * What is new and, once after each load of the page, what was left unread: this version may be the
 * one that reads it, or its deletion may have failed.
 */
async function messagesFor(homework: Homework): Promise<BoxMessage[]> {
  const { id, seed, fetchedTo, setAside, deleted, newer } = homework;
  const unread = new Set([...setAside, ...newer]);
  for (const checksum of deleted) unread.delete(checksum);
  if (unread.size === 0 || collected.has(id)) return messagesIn(ownerOf(seed), fetchedTo);
  const all = await messagesIn(ownerOf(seed));
  return all.filter(({ seq, sealed }) => seq > fetchedTo || unread.has(checksumOfResult(sealed)));
}

async function fetchResults(homework: Homework): Promise<Fetched> {
  const messages = await messagesFor(homework);
  return { homework, opened: messages.length > 0 ? await openResults(homework, messages) : [] };
}

/** Anyone with the link can send such messages, and enough of them would fill the box. */
async function deleteUndecryptable({ homework: { id, seed }, opened }: Fetched): Promise<void> {
  const junk = opened.filter(({ result }) => result === 'undecryptable');
  if (junk.length === 0) return;
  const owner = ownerOf(seed);
  const deleted: number[] = [];
  try {
    for (const { seq, checksum } of junk) {
      await deleteMessage(owner, seq);
      deleted.push(checksum);
    }
  } finally {
    await changeHomework(id, (stored) => ({
      deleted: [...new Set([...stored.deleted, ...deleted])],
    }));
  }
}

async function keep(batch: Fetched[]): Promise<void> {
  const news = batch.filter(({ opened }) => opened.length > 0);
  for (const { homework } of news) collected.delete(homework.id);
  const closed = batch.flatMap(({ homework: { id, closedAt, expiresAt } }) =>
    !closedAt && Date.now() > (expiresAt ?? Infinity) + CLOCK_MARGIN_MS ? id : [],
  );
  if (news.length + closed.length > 0)
    await changeRecords(async (records) => {
      for (const { homework, opened } of news) await fileResults(records, homework.id, opened);
      for (const stored of await records.some(homeworkFormat, closed))
        if (stored.newer.length === 0)
          await records.put(homeworkFormat, { ...stored, closedAt: Date.now() });
    });
  for (const fetched of batch) {
    await deleteUndecryptable(fetched);
    collected.add(fetched.homework.id);
  }
}

export async function collectResults(homework: Homework): Promise<void> {
  await keep([await fetchResults(homework)]);
}

export function useCollectingResults(homework: Homework, everyMs?: number): UseQueryResult<null> {
  return useBox(homework.code, () => collectResults(homework), everyMs);
}

/** The newest first. One that fails does not keep the others from being collected. */
async function collectFrom(all: Homework[]): Promise<void> {
  const due = all
    .filter(({ code }) => code)
    .sort((a, b) => b.assignment.setAt - a.assignment.setAt);
  const failures: unknown[] = [];
  const fetchOrNote = (homework: Homework): Promise<Fetched | null> =>
    fetchResults(homework).catch((error: unknown) => {
      if (isBoxGone(error)) return { homework, opened: [] };
      failures.push(error);
      return null;
    });
  for (const some of inBatches(due, BATCH)) {
    const replies = await Promise.all(some.map(fetchOrNote));
    const batch = replies.filter((fetched) => fetched !== null);
    // A whole batch fails when the server is out of reach, and then so would the rest.
    if (batch.length === 0) break;
    await keep(batch).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}

/** The server holds results for longer than it takes them, so a closed box is still asked once. */
function stillCollecting(): Promise<Homework[]> {
  return readRecords(async (records) => {
    const closed = new Set(await records.ids(homeworkFormat, 'closedAt'));
    const open = (await records.ids(homeworkFormat)).filter((id) => !closed.has(id));
    return records.some(homeworkFormat, open);
  });
}

/** Collects all her homework, and then any that was set with her secrets and is not on this device. */
export async function collectAllHomework(): Promise<null> {
  await collectFrom(await stillCollecting()).finally(async () => {
    const recovered = await recoverHomework();
    await collectFrom(await readRecords((records) => records.some(homeworkFormat, recovered)));
  });
  return null;
}
