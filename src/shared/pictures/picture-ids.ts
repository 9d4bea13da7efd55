import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { EntryImage } from '@/engine/study/entry-image';
import { fromBase64 } from '@/shared/files/base64';
import type { Photo } from './photo-record';

const PREFIX = 'picture-';

/** A picture is named by its bytes, so no server, link or file can put another in its place. */
export const pictureOf = (bytes: ArrayBuffer): Photo => ({
  id: PREFIX + bytesToHex(sha256(new Uint8Array(bytes)).subarray(0, 16)),
  bytes,
});

/** False for the photo of a person, which no pack may show or send. */
export const isPictureId = (id: string): boolean => id.startsWith(PREFIX);

/** Null for text that is not base64. */
export function pictureIn(base64: string): Photo | null {
  try {
    return pictureOf(fromBase64(base64).buffer);
  } catch {
    return null;
  }
}

export const isImage = (data: unknown): data is EntryImage =>
  typeof data === 'object' &&
  data !== null &&
  'id' in data &&
  typeof data.id === 'string' &&
  isPictureId(data.id);

/** Every image in any data, however deep, by id. */
export function imagesIn(
  data: unknown,
  found = new Map<string, EntryImage>(),
): Map<string, EntryImage> {
  if (isImage(data)) found.set(data.id, data);
  else if (typeof data === 'object' && data !== null)
    for (const part of Object.values(data)) imagesIn(part, found);
  return found;
}

export const pictureIdsIn = (data: unknown): string[] => [...imagesIn(data).keys()];

export const hasPictures = (data: unknown): boolean => imagesIn(data).size > 0;
