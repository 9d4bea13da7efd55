import { changeRecords, readRecords } from '@/records/document/records';
import {
  assignmentFormat,
  listingFormat,
  listingsReadFormat,
  type Listing,
} from '@/records/homework/formats';
import { keepHomework } from '@/records/homework/homework';
import { homeworkFormat } from '@/records/homework/homework-record';
import { listOf } from '@/records/homework/listing';
import { deleteMessage, isBoxGone, messagesIn, unlessGone } from '@/shared/boxes/box-client';
import { fingerprintOf, keysOf, seedOf } from '@/shared/boxes/box-keys';
import { openBox } from '@/shared/boxes/open-box';
import { openMessage } from '@/shared/boxes/sealing';
import { allSecrets } from '@/shared/boxes/secrets';
import { Refusal } from '@/shared/files/refusal';
import { mapSlowly } from './map-slowly';

/** Brings the homework that a seed opens from the server to this device, and gives its id. */
export async function fetchHomework(
  seed: string,
  audience: Partial<Listing> = {},
): Promise<string> {
  const { id, token, publicKey } = keysOf(seed);
  const { box, content } = await openBox(
    'homework',
    assignmentFormat,
    id,
    (key) => key === publicKey,
    token,
  );
  const { classId = null, pupilIds, groups } = audience;
  return keepHomework(seed, content, box, { classId, pupilIds, groups });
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
  for (const { seq, seed, ...audience } of missing)
    await fetchHomework(seed, audience).catch((error: unknown) => {
      if (isBoxGone(error)) return deleteMessage(list, seq);
      // Homework that has since been given to single pupils leaves nothing readable in its box.
      if (error instanceof Refusal && error.reason === 'link-damaged') return;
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
