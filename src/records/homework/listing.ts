import { postMessage, putBox } from '@/shared/boxes/box-client';
import { keysOf, seedOf, type BoxKeys } from '@/shared/boxes/box-keys';
import { sealMessage } from '@/shared/boxes/sealing';
import { listingFormat, type Listing } from './formats';

/**
 * Labels are random, so that two devices with one secret never take the same box. One more box, which
 * the secret alone finds, lists them: that is how an old backup recovers later homework.
 */
export const listOf = (secret: string): BoxKeys => keysOf(seedOf(secret, 'list of homework'));

/** Putting the list again renews it, so it outlives all that it lists. */
export async function listHomework(secret: string, listing: Listing): Promise<void> {
  const list = listOf(secret);
  await putBox(list, { kind: 'homework', content: '' });
  await postMessage(list.id, sealMessage(listingFormat, listing, list.publicKey));
}
