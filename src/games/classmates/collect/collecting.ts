import type { UseQueryResult } from '@tanstack/react-query';
import { withProfile } from '../../../engine/classmates/arrivals';
import { MAX_PEOPLE, type Collection, type SchoolClass } from '../../../engine/people/people';
import { Refusal } from '../../../shared/files/refusal';
import {
  deleteBox,
  deleteMessage,
  isBoxGone,
  messagesIn,
  putBox,
} from '../../../shared/sealed/box-client';
import { keysOf, seedOf } from '../../../shared/sealed/box-keys';
import { teacherSecret } from '../../../shared/sealed/secrets';
import { useBox } from '../../../shared/sealed/use-box';
import { goneError, transact } from '../../../shared/storage/database';
import { makeSave } from '../../../shared/storage/save-format';
import { classFormat } from '../class-record';
import { changeClass } from '../classes';
import { profileBoxFormat } from './formats';
import { arrivalId, openProfile, type Opened } from './open-profile';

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

export function closeBox({ seed }: Collection): Promise<void> {
  return deleteBox(keysOf(seed));
}

/** What has been sent so far is fetched first, and stays to be reviewed. */
export async function stopCollecting(classId: string, collection: Collection): Promise<void> {
  await collect(classId);
  await closeBox(collection);
  await changeCollection(classId, collection.seed, () => ({ collection: null }));
}

function changeCollection(
  classId: string,
  seed: string,
  change: (collection: Collection, stored: SchoolClass) => Partial<SchoolClass>,
  opened: Opened[] = [],
): Promise<void> {
  return changeClass(
    classId,
    (stored) => (stored.collection?.seed === seed ? change(stored.collection, stored) : {}),
    opened.flatMap(({ photo }) => photo ?? []),
  );
}

/**
 * Keeps new profiles on this device, where they outlast the server's two days, and deletes from the
 * server those that she has dealt with. Each step may be repeated, by this tab or another.
 */
async function collect(classId: string): Promise<void> {
  const { collection, arrivals = [] } =
    (await transact((records) => records.get(classFormat, classId))) ?? {};
  if (!collection) return;
  const { seed, code, fetchedTo, onServer } = collection;
  const keys = keysOf(seed);
  const change = changeCollection.bind(null, classId, seed);

  const done = onServer.filter((seq) => !arrivals.some(({ id }) => id === arrivalId(code, seq)));
  for (const seq of done) await deleteMessage(keys, seq);
  if (done.length > 0)
    await change((now) => ({
      collection: { ...now, onServer: now.onServer.filter((seq) => !done.includes(seq)) },
    }));

  const messages = await messagesIn(keys, fetchedTo).catch((error: unknown) => {
    if (!isBoxGone(error)) throw error;
  });
  if (!messages) await change(() => ({ collection: null }));
  const opened: Opened[] = [];
  for (const message of messages ?? []) opened.push(await openProfile(message, code, keys));
  if (opened.length > 0) await change((now, stored) => withOpened(now, stored, opened), opened);
}

function withOpened(now: Collection, stored: SchoolClass, opened: Opened[]): Partial<SchoolClass> {
  const news = opened.filter(({ seq }) => seq > now.fetchedTo);
  return {
    arrivals: [...stored.arrivals, ...news.flatMap(({ person }) => person ?? [])],
    collection: {
      ...now,
      fetchedTo: news.at(-1)?.seq ?? now.fetchedTo,
      onServer: [...now.onServer, ...news.map(({ seq }) => seq)],
      unread: now.unread + news.filter(({ person }) => !person).length,
    },
  };
}

export function useCollecting(
  { id, collection }: SchoolClass,
  everyMs?: number,
): UseQueryResult<null> {
  return useBox(collection?.code ?? null, () => collect(id), everyMs);
}

/** Gives a profile to someone in the class, or with null adds it as a new person. */
export function approve(classId: string, id: string, personId: string | null): Promise<void> {
  return changeClass(classId, ({ people, arrivals }) => {
    const arrival = arrivals.find((one) => one.id === id);
    if (!arrival || (personId && !people.some((one) => one.id === personId))) throw goneError();
    if (!personId && people.length >= MAX_PEOPLE) throw new Refusal('too-many-people');
    // A restored backup can bring back a profile that was added before.
    const to = personId ?? people.find((one) => one.id === id)?.id;
    return {
      people: to
        ? people.map((one) => (one.id === to ? withProfile(one, arrival) : one))
        : [...people, arrival],
      arrivals: arrivals.filter((one) => one !== arrival),
    };
  });
}

export function discard(classId: string, ids: string[]): Promise<void> {
  return changeClass(classId, ({ arrivals }) => ({
    arrivals: arrivals.filter(({ id }) => !ids.includes(id)),
  }));
}
