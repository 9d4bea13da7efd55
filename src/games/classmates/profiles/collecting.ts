import type { UseQueryResult } from '@tanstack/react-query';
import type { ProfileBox, SchoolClass } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { changeClass } from '@/records/classes/classes';
import {
  deleteBox,
  deleteMessage,
  messagesIn,
  putBox,
  unlessGone,
} from '@/shared/boxes/box-client';
import { keysOf, ownerOf, seedOf } from '@/shared/boxes/box-keys';
import { teacherSecret } from '@/shared/boxes/secrets';
import { useBox } from '@/shared/boxes/use-box';
import { transact } from '@/shared/storage/database';
import { makeSave } from '@/shared/storage/save-format';
import { profileBoxFormat } from './formats';
import { arrivalId, openProfile, type OpenedProfile } from './open-profile';

/** Trying again with the same label makes no second box. */
export async function startCollecting(classId: string, label: string): Promise<void> {
  const seed = seedOf(teacherSecret(), `profiles ${label}`);
  const keys = keysOf(seed);
  const content = makeSave(profileBoxFormat, { publicKey: keys.publicKey });
  const { code, expiresAt } = await putBox(keys, { kind: 'profiles', content });
  // Another tab may have started first, and be showing its code.
  await changeClass(classId, ({ collection }) => ({
    collection: collection ?? { seed, code, expiresAt, fetchedTo: 0, onServer: [], unread: 0 },
  }));
}

export function closeBox({ seed }: ProfileBox): Promise<void> {
  return deleteBox(ownerOf(seed));
}

/** What has been sent so far is fetched first, and stays to be reviewed. */
export async function stopCollecting(classId: string, collection: ProfileBox): Promise<void> {
  await fetchProfiles(classId);
  await closeBox(collection);
  await changeCollection(classId, collection.seed, () => ({ collection: null }));
}

function changeCollection(
  classId: string,
  seed: string,
  change: (collection: ProfileBox, stored: SchoolClass) => Partial<SchoolClass>,
  opened: OpenedProfile[] = [],
): Promise<void> {
  return changeClass(
    classId,
    (stored) => (stored.collection?.seed === seed ? change(stored.collection, stored) : {}),
    opened.flatMap(({ media }) => media ?? []),
  );
}

const readClass = (id: string): Promise<SchoolClass | null> =>
  transact((records) => records.get(classFormat, id));

/** The seeds of the boxes that have been fetched from since the page was loaded. */
const fetched = new Set<string>();

/** Each step may be repeated, by this tab or another. */
export async function collectProfiles(classId: string): Promise<void> {
  await fetchProfiles(classId);
  await deleteDealtWith(classId);
}

/** Keeps new profiles on this device. After a load of the page, those of a later version are tried again. */
async function fetchProfiles(classId: string): Promise<void> {
  const collection = (await readClass(classId))?.collection;
  if (!collection) return;
  const { seed, code, fetchedTo, newer = [] } = collection;
  const change = changeCollection.bind(null, classId, seed);
  const after = fetched.has(seed) ? fetchedTo : Math.min(fetchedTo, ...newer.map((seq) => seq - 1));
  const messages = await messagesIn(ownerOf(seed), after).catch(unlessGone);
  if (!messages) return change(() => ({ collection: null }));

  const wanted = messages.filter(({ seq }) => isUnopened(collection, seq));
  if (wanted.length > 0) {
    const keys = keysOf(seed);
    const opened: OpenedProfile[] = [];
    for (const message of wanted) opened.push(await openProfile(message, code, keys));
    await change((now, stored) => withOpened(now, stored, opened), opened);
  }
  fetched.add(seed);
}

const isUnopened = ({ fetchedTo, newer = [] }: ProfileBox, seq: number): boolean =>
  seq > fetchedTo || newer.includes(seq);

function withOpened(
  now: ProfileBox,
  stored: SchoolClass,
  opened: OpenedProfile[],
): Partial<SchoolClass> {
  const news = opened.filter(({ seq }) => isUnopened(now, seq));
  const read = news.filter(({ isNewer }) => !isNewer);
  const readSeqs = read.map(({ seq }) => seq);
  const met = new Set([...(now.newer ?? []), ...news.map(({ seq }) => seq)]);
  return {
    arrivals: [...stored.arrivals, ...read.flatMap(({ person }) => person ?? [])],
    collection: {
      ...now,
      fetchedTo: Math.max(now.fetchedTo, news.at(-1)?.seq ?? 0),
      onServer: [...now.onServer, ...readSeqs],
      newer: [...met].filter((seq) => !readSeqs.includes(seq)),
      unread: now.unread + read.filter(({ person }) => !person).length,
    },
  };
}

/** Deletes from the server what she has approved or discarded, and what could not be read. */
async function deleteDealtWith(classId: string): Promise<void> {
  const { collection, arrivals = [] } = (await readClass(classId)) ?? {};
  if (!collection) return;
  const { seed, code, onServer } = collection;
  const done = onServer.filter((seq) => !arrivals.some(({ id }) => id === arrivalId(code, seq)));
  if (done.length === 0) return;
  const owner = ownerOf(seed);
  for (const seq of done) await deleteMessage(owner, seq);
  await changeCollection(classId, seed, (now) => ({
    collection: { ...now, onServer: now.onServer.filter((seq) => !done.includes(seq)) },
  }));
}

export function useCollectingProfiles(
  { id, collection }: SchoolClass,
  everyMs?: number,
): UseQueryResult<null> {
  return useBox(collection?.code ?? null, () => collectProfiles(id), everyMs);
}
