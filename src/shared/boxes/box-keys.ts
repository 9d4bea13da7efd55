import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import nacl from 'tweetnacl';
import { boxIdOf } from '@/protocol/boxes';

/** All that the owner of one box holds. Only `id` and `publicKey` are for anyone else. */
export interface BoxKeys {
  id: string;
  /** The server sees this, and cannot work back from it to the other keys. */
  token: string;
  publicKey: string;
  secretKey: Uint8Array;
}

const FINGERPRINT_BYTES = 10;

/** The purposes are part of every stored format: changing one changes every key. */
export const derive = (from: string, purpose: string): Uint8Array =>
  hkdf(sha256, hexToBytes(from), undefined, utf8ToBytes(`neon-recess ${purpose}`), 32);

/** A seed opens one box and tells nothing of the secret, so it can go to another device alone. */
export function seedOf(secret: string, label: string): string {
  return bytesToHex(derive(secret, `seed ${label}`));
}

export type BoxOwner = Pick<BoxKeys, 'id' | 'token'>;

/** Enough to fetch from a box, and far quicker to derive than the keys that open what is in it. */
export function ownerOf(seed: string): BoxOwner {
  const token = bytesToHex(derive(seed, 'token'));
  return { id: boxIdOf(token), token };
}

export function keysOf(seed: string): BoxKeys {
  const { publicKey, secretKey } = nacl.box.keyPair.fromSecretKey(derive(seed, 'key'));
  return { ...ownerOf(seed), publicKey: bytesToHex(publicKey), secretKey };
}

/** Goes in a link's fragment, so that a server which hands out another key is found out. */
export function fingerprintOf(publicKey: string): string {
  return bytesToHex(sha256(hexToBytes(publicKey)).subarray(0, FINGERPRINT_BYTES));
}

/** A typed code comes with no fragment, and has to trust the server. */
export function fitsFragment(publicKey: string, fragment: string): boolean {
  return fragment.length <= 1 || fragment.startsWith(`#${fingerprintOf(publicKey)}`);
}
