import { changeRecords, readRecords } from '@/records/document/records';
import { homeworkFormat, type Assignment } from '@/records/homework/homework-record';
import {
  deleteMessage,
  isBoxGone,
  messagesIn,
  postMessage,
  putBox,
  unlessGone,
} from '@/shared/boxes/box-client';
import { fingerprintOf, keysOf, seedOf, type BoxKeys } from '@/shared/boxes/box-keys';
import { openBox } from '@/shared/boxes/open-box';
import { openMessage, sealMessage } from '@/shared/boxes/sealing';
import { allSecrets } from '@/shared/boxes/secrets';
import { assignmentFormat, listingFormat, listingsReadFormat, type Listing } from '../formats';
import { keepHomework } from '../homework';
import { mapSlowly } from './map-slowly';

/**
 * Labels are random, so that two devices with one secret never take the same box. One more box, which
 * the secret alone finds, lists them: that is how an old backup recovers later homework.
 */
const listOf = (secret: string): BoxKeys => keysOf(seedOf(secret, 'list of homework'));

/** Putting the list again renews it, so it outlives all that it lists. */
export async function listHomework(secret: string, listing: Listing): Promise<void> {
  const list = listOf(secret);
  await putBox(list, { kind: 'homework', content: '' });
  await postMessage(list.id, sealMessage(listingFormat, listing, list.publicKey));
}

/** Brings the homework that a seed opens from the server to this device, and gives its id. */
export async function fetchHomework(seed: string, classId: string | null): Promise<string> {
  const { id, token, publicKey } = keysOf(seed);
  const { box, content } = await openBox(
    'homework',
    assignmentFormat,
    id,
    (key) => key === publicKey,
    token,
  );
  return keepHomework(seed, content, box, classId);
}

async function recoverWith(secret: string): Promise<string[]> {
  const list = listOf(secret);
  const read = await readRecords((records) => records.get(listingsReadFormat, list.id));
  const messages = (await messagesIn(list, read?.fetchedTo).catch(unlessGone)) ?? [];
  if (messages.length === 0) return [];
  const listed = await mapSlowly(messages, ({ seq, sealed }) => {
    const listing = openMessage(listingFormat, sealed, list);
    if (typeof listing === 'string') return [];
    const seed = seedOf(secret, listing.label);
    return { ...listing, seq, seed, id: fingerprintOf(keysOf(seed).publicKey) };
  });
  const known = new Set(await readRecords((records) => records.ids(homeworkFormat)));
  const missing = listed.flat().filter(({ id }) => !known.has(id));
  for (const { seq, seed, classId } of missing)
    await fetchHomework(seed, classId).catch((error: unknown) => {
      if (isBoxGone(error)) return deleteMessage(list, seq);
      throw error;
    });
  const fetchedTo = messages.at(-1)?.seq ?? 0;
  await changeRecords(({ stored }) => stored.put(listingsReadFormat, { id: list.id, fetchedTo }));
  return missing.map(({ id }) => id);
}

/** Fetches whatever was set with this device's secrets and is not on it, and gives the ids. */
export async function recoverHomework(): Promise<string[]> {
  const recovered: string[] = [];
  for (const secret of allSecrets()) recovered.push(...(await recoverWith(secret)));
  return recovered;
}

/** With no server, the pupils' link is what recovers homework: this is its seed, if it was set here. */
export function ownSeedFor({ label, publicKey }: Assignment): string | undefined {
  return allSecrets()
    .map((secret) => seedOf(secret, label))
    .find((seed) => keysOf(seed).publicKey === publicKey);
}
