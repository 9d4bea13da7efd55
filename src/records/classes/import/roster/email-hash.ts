import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Recognises an address without keeping it. Not `crypto.subtle`, which plain http lacks. */
export function hashEmail(address: string): string {
  const plain = address.trim().normalize('NFC').toLowerCase();
  return plain && bytesToHex(sha256(utf8ToBytes(plain))).slice(0, 16);
}
