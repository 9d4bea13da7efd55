import { homeworkFormat, type Assignment } from '@/records/homework/homework-record';
import {
  deleteMessage,
  isBoxGone,
  messagesIn,
  postMessage,
  putBox,
} from '@/shared/boxes/box-client';
import { keysOf, seedOf, type BoxKeys } from '@/shared/boxes/box-keys';
import { openBox } from '@/shared/boxes/open-box';
import { openMessage, sealMessage } from '@/shared/boxes/sealing';
import { allSecrets } from '@/shared/boxes/secrets';
import { readRecords } from '@/shared/storage/records';
import { assignmentFormat, listingFormat, type Listing } from '../formats';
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

async function recoverWith(secret: string, known: Set<string>): Promise<void> {
  const list = listOf(secret);
  const messages = await messagesIn(list).catch((error: unknown) => {
    if (isBoxGone(error)) return [];
    throw error;
  });
  const listings = await mapSlowly(messages, ({ seq, sealed }) => ({
    seq,
    listing: openMessage(listingFormat, sealed, list),
  }));
  for (const { seq, listing } of listings) {
    if (typeof listing === 'string' || known.has(listing.label)) continue;
    await fetchHomework(seedOf(secret, listing.label), listing.classId).catch((error: unknown) => {
      if (isBoxGone(error)) return deleteMessage(list, seq);
      throw error;
    });
  }
}

/** Fetches whatever was set with this device's secrets and is not on it. */
export async function recoverHomework(): Promise<void> {
  const known = (await readRecords(homeworkFormat)).map(({ assignment }) => assignment.label);
  for (const secret of allSecrets()) await recoverWith(secret, new Set(known));
}

/** With no server, the pupils' link is what recovers homework: this is its seed, if it was set here. */
export function ownSeedFor({ label, publicKey }: Assignment): string | undefined {
  return allSecrets()
    .map((secret) => seedOf(secret, label))
    .find((seed) => keysOf(seed).publicKey === publicKey);
}
