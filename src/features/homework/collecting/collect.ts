import type { UseQueryResult } from '@tanstack/react-query';
import type { BoxMessage } from '@/protocol/boxes';
import { homeworkFormat, type Homework } from '@/records/homework/homework-record';
import { deleteMessage, isBoxGone, messagesIn } from '@/shared/boxes/box-client';
import { ownerOf } from '@/shared/boxes/box-keys';
import { useBox } from '@/shared/boxes/use-box';
import { changeRecords, readRecords } from '@/shared/storage/records';
import { checksumOfResult, fileResults, openResults, type OpenedResult } from './file-results';
import { recoverHomework } from './recovery';

/** As many requests as a browser makes at once. Each write redraws the lists, so a batch is one write. */
const BATCH = 6;

/** The ids of the homework that has been collected in full since the page was loaded. */
const collected = new Set<string>();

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
    await changeRecords(async (records) => {
      const stored = await records.get(homeworkFormat, id);
      if (!stored) return;
      const all = [...new Set([...stored.deleted, ...deleted])];
      await records.put(homeworkFormat, { ...stored, deleted: all });
    });
  }
}

async function keep(batch: Fetched[]): Promise<void> {
  const news = batch.filter(({ opened }) => opened.length > 0);
  for (const { homework } of news) collected.delete(homework.id);
  if (news.length > 0)
    await changeRecords(async (records) => {
      for (const { homework, opened } of news) await fileResults(records, homework.id, opened);
    });
  for (const fetched of batch) {
    await deleteUndecryptable(fetched);
    collected.add(fetched.homework.id);
  }
}

export function useCollectingResults(homework: Homework, everyMs?: number): UseQueryResult<null> {
  return useBox(homework.code, async () => keep([await fetchResults(homework)]), everyMs);
}

/** The newest first. One that fails does not keep the others from being collected. */
async function collectFrom(all: Homework[]): Promise<void> {
  // The server holds results for longer than it takes them, so a closed box is still asked once.
  const due = all
    .filter(
      ({ id, code, expiresAt }) =>
        code && !(collected.has(id) && Date.now() > (expiresAt ?? Infinity)),
    )
    .sort((a, b) => b.assignment.setAt - a.assignment.setAt);
  const failures: unknown[] = [];
  const fetchOrNote = (homework: Homework): Promise<Fetched | null> =>
    fetchResults(homework).catch((error: unknown) => {
      if (isBoxGone(error)) return { homework, opened: [] };
      failures.push(error);
      return null;
    });
  for (let at = 0; at < due.length; at += BATCH) {
    const replies = await Promise.all(due.slice(at, at + BATCH).map(fetchOrNote));
    const batch = replies.filter((fetched) => fetched !== null);
    // A whole batch fails when the server is out of reach, and then so would the rest.
    if (batch.length === 0) break;
    await keep(batch).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}

/** Collects all her homework, and then any that was set with her secrets and is not on this device. */
export async function collectAllHomework(): Promise<null> {
  const here = await readRecords(homeworkFormat);
  await collectFrom(here).finally(async () => {
    await recoverHomework();
    const known = new Set(here.map(({ id }) => id));
    await collectFrom((await readRecords(homeworkFormat)).filter(({ id }) => !known.has(id)));
  });
  return null;
}
