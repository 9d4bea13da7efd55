import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import nacl from 'tweetnacl';
import { fromBase64, toBase64 } from '../files/base64';
import { makeSave, parseSave, type SaveFormat } from '../storage/save-format';
import type { BoxKeys } from './box-keys';

/**
 * A message is a one-use public key, then a NaCl box of the deflated `{ version, state }`. Its
 * secret half is thrown away, so not even the sender can open it again.
 */

/** Anyone with the link can send a message, so one may unpack to no more than this. */
const MAX_OPENED_BYTES = 512 * 1024;

const nonceOf = (sender: Uint8Array, owner: Uint8Array): Uint8Array =>
  sha256(concatBytes(sender, owner)).subarray(0, nacl.box.nonceLength);

/** In base64. It differs each time: to send a message twice, keep what this gave. */
export function sealMessage<T>(format: SaveFormat<T>, state: T, publicKey: string): string {
  const [sender, owner] = [nacl.box.keyPair(), hexToBytes(publicKey)];
  const packed = deflateSync(strToU8(makeSave(format, state)));
  const box = nacl.box(packed, nonceOf(sender.publicKey, owner), owner, sender.secretKey);
  return toBase64(concatBytes(sender.publicKey, box));
}

function openText(sealed: string, { publicKey, secretKey }: BoxKeys): string {
  try {
    const bytes = fromBase64(sealed);
    const sender = bytes.subarray(0, nacl.box.publicKeyLength);
    const nonce = nonceOf(sender, hexToBytes(publicKey));
    const packed = nacl.box.open(bytes.subarray(sender.length), nonce, sender, secretKey);
    return packed ? strFromU8(inflateSync(packed, { out: new Uint8Array(MAX_OPENED_BYTES) })) : '';
  } catch {
    return '';
  }
}

/** `damaged` is also a message that was altered, or sealed to another key. Never throws. */
export function openMessage<T extends object>(
  format: SaveFormat<T>,
  sealed: string,
  keys: BoxKeys,
): T | 'damaged' | 'newer' {
  const opened = parseSave(format, openText(sealed, keys));
  if (opened.status === 'ok') return opened.state;
  return opened.status === 'newer' ? 'newer' : 'damaged';
}
