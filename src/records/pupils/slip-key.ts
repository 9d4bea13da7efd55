import { pbkdf2Async } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { derive, keysOf, seedOf, type BoxKeys } from '@/shared/boxes/box-keys';

/** Trying a code is made slow: about half a second on a cheap phone. */
const ROUNDS = 20_000;

/** All that is encrypted to a pupil, and her box on the server, follow from this. */
export async function keyOfSlip(code: string): Promise<string> {
  return bytesToHex(await pbkdf2Async(sha256, code, 'neon-recess slip', { c: ROUNDS }));
}

/** Shows the owner of this public key that the sender has the slip. It is of no use with any other key. */
export const proofOf = (key: string, publicKey: string): string =>
  bytesToHex(derive(key, `proof ${publicKey}`).subarray(0, 10));

/** Marks homework as hers in a link that the whole class has, and tells the others nothing. */
export const tagOf = (key: string, publicKey: string): string =>
  bytesToHex(derive(key, `tag ${publicKey}`).subarray(0, 3));

/** Of her own box, which the server cannot read: it never sees even the public key. */
export const keysOfSlip = (key: string): BoxKeys => keysOf(seedOf(key, 'pupil'));
