import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { generateMnemonic, mnemonicToEntropy, validateMnemonic } from '@scure/bip39';
import { wordlist } from '@scure/bip39/wordlists/english.js';
import { deflateSync, inflateSync, strFromU8 } from 'fflate';
import nacl from 'tweetnacl';
import { derive, ownerOf, type BoxOwner } from '@/shared/boxes/box-keys';

/** Twelve English words with single spaces between them: 128 random bits and a checksum. */
export type TeacherKey = string;

export const KEY_WORDS = 12;

export const newKey = (): TeacherKey => generateMnemonic(wordlist);

export type KeyFault =
  { fault: 'count'; words: number } | { fault: 'word'; word: string } | { fault: 'checksum' };

/** A key as it was typed or pasted, in any case and with anything but letters between its words. */
export function readKey(typed: string): TeacherKey | KeyFault {
  const words: string[] = typed.toLowerCase().match(/\p{L}+/gu) ?? [];
  const word = words.find((one) => !wordlist.includes(one));
  if (word) return { fault: 'word', word };
  if (words.length !== KEY_WORDS) return { fault: 'count', words: words.length };
  return validateMnemonic(words.join(' '), wordlist) ? words.join(' ') : { fault: 'checksum' };
}

/** The bytes of a history, an update to one, or a photo. None says that a photo is gone. */
export interface Piece {
  path: string;
  bytes: Uint8Array;
}

/** All that follows from a key. A server sees only the id, the token and the names. */
export interface CopyKeys extends BoxOwner {
  nameOf: (path: string) => string;
  /** What the sealed piece would start with. The same piece is always sealed the same way. */
  headOf: (piece: Piece) => Uint8Array;
  seal: (piece: Piece) => Uint8Array;
  open: (sealed: Uint8Array) => Piece | 'damaged' | 'newer';
}

const PIECE_VERSION = 1;
const NONCE_BYTES = nacl.secretbox.nonceLength;
const HEAD_BYTES = 1 + NONCE_BYTES;
const NEW_LINE = 10;

export function copyKeysOf(key: TeacherKey): CopyKeys {
  const secret = bytesToHex(mnemonicToEntropy(key, wordlist));
  const forNames = derive(secret, 'copy names');
  const forNonces = derive(secret, 'copy nonces');
  const forSealing = derive(secret, 'copy key');
  const plainOf = ({ path, bytes }: Piece): Uint8Array =>
    concatBytes(utf8ToBytes(`${path}\n`), bytes);
  const headOf = (piece: Piece): Uint8Array =>
    Uint8Array.of(PIECE_VERSION, ...hmac(sha256, forNonces, plainOf(piece)).slice(0, NONCE_BYTES));

  return {
    ...ownerOf(bytesToHex(derive(secret, 'copy owner'))),
    nameOf: (path) => bytesToHex(hmac(sha256, forNames, utf8ToBytes(path)).subarray(0, 16)),
    headOf,
    seal(piece) {
      const head = headOf(piece);
      const packed = deflateSync(plainOf(piece), {
        level: piece.path.startsWith('photos/') ? 0 : 6,
      });
      return concatBytes(head, nacl.secretbox(packed, head.subarray(1), forSealing));
    },
    open(sealed) {
      if (sealed.length < HEAD_BYTES) return 'damaged';
      if (sealed[0] !== PIECE_VERSION) return sealed[0] === PIECE_VERSION + 1 ? 'newer' : 'damaged';
      const nonce = sealed.subarray(1, HEAD_BYTES);
      const packed = nacl.secretbox.open(sealed.subarray(HEAD_BYTES), nonce, forSealing);
      if (!packed) return 'damaged';
      const plain = inflateSync(packed);
      const end = plain.indexOf(NEW_LINE);
      return { path: strFromU8(plain.subarray(0, end)), bytes: plain.subarray(end + 1) };
    },
  };
}
