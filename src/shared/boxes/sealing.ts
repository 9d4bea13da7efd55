import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import nacl from 'tweetnacl';
import { fromBase64, toBase64 } from '@/shared/files/base64';
import { makeSave, parseSave, type SaveFormat } from '@/shared/storage/save-format';
import type { BoxKeys } from './box-keys';

/**
 * A message is a one-use public key, then a NaCl box of the deflated `{ version, state }`. Its
 * secret half is thrown away, so not even the sender can open it again.
 */

/** Anyone with the link can send a message, so one may unpack to no more than this. */
const MAX_OPENED_BYTES = 512 * 1024;

const nonceOf = (sender: Uint8Array, owner: Uint8Array): Uint8Array =>
  sha256(concatBytes(sender, owner)).subarray(0, nacl.box.nonceLength);

/**
 * In base64. It differs each time: to send a message twice, keep what this gave. Zeros, which
 * inflating passes over, fill it to a whole number of blocks, so that its length tells little.
 */
export function sealMessage<T>(
  format: SaveFormat<T>,
  state: T,
  publicKey: string,
  blockBytes = 1,
): string {
  const [sender, owner] = [nacl.box.keyPair(), hexToBytes(publicKey)];
  const packed = deflateSync(strToU8(makeSave(format, state)));
  const padded = new Uint8Array(Math.ceil(packed.length / blockBytes) * blockBytes);
  padded.set(packed);
  const box = nacl.box(padded, nonceOf(sender.publicKey, owner), owner, sender.secretKey);
  return toBase64(concatBytes(sender.publicKey, box));
}

function decrypt(sealed: string, { publicKey, secretKey }: BoxKeys): Uint8Array | null {
  try {
    const bytes = fromBase64(sealed);
    const sender = bytes.subarray(0, nacl.box.publicKeyLength);
    const nonce = nonceOf(sender, hexToBytes(publicKey));
    return nacl.box.open(bytes.subarray(sender.length), nonce, sender, secretKey);
  } catch {
    return null;
  }
}

function unpack(packed: Uint8Array): string {
  try {
    return strFromU8(inflateSync(packed, { out: new Uint8Array(MAX_OPENED_BYTES) }));
  } catch {
    return '';
  }
}

/**
 * Why a message was not read. One that is `undecryptable` was altered or sealed to another key, so
 * no version will ever read it. The other two did decrypt.
 */
export type UnreadReason = 'undecryptable' | 'damaged' | 'newer';

/** Never throws. */
export function openMessage<T extends object>(
  format: SaveFormat<T>,
  sealed: string,
  keys: BoxKeys,
): T | UnreadReason {
  const packed = decrypt(sealed, keys);
  if (!packed) return 'undecryptable';
  const opened = parseSave(format, unpack(packed));
  if (opened.status === 'ok') return opened.state;
  return opened.status === 'newer' ? 'newer' : 'damaged';
}
