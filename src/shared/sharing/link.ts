import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { randomBelow } from '@/engine/random';
import { fromBase64, toBase64 } from '@/shared/files/base64';
import { checksumOf } from '@/shared/files/checksum';
import { Refusal } from '@/shared/files/refusal';
import { withoutIsolates } from '@/shared/i18n/direction';
import { withVersion, readVersioned, type SaveFormat } from '@/shared/storage/save-format';

/**
 * Data for a link's fragment, which a browser never sends to a server: `1.<base64url>z`.
 * The bytes are a checksum, then deflated JSON scrambled by that checksum. That keeps a word from
 * being read at a glance; it is no cipher.
 */

/** Longer links are cut by some mail and chat programs. */
export const MAX_LINK_LENGTH = 8000;

/** Google Classroom takes none longer, nor does `mailto:` on Windows. */
export const SAFE_LINK_LENGTH = 2000;

const CHECKSUM_BYTES = 4;
/** The `z` is there because programs that find links in text drop a last `-` or `_`. */
const SHAPE = /^#?(\d{1,4})\.([\w-]+)z[\s.,;:!?)\]>]*$/;

/** Its own inverse. */
function scramble(bytes: Uint8Array, seed: number): Uint8Array {
  return bytes.map((byte) => {
    const [mask, next] = randomBelow(256, seed);
    seed = next;
    return byte ^ mask;
  });
}

export function makeFragment<T>(format: SaveFormat<T>, data: T): string {
  const { version } = withVersion(format, data);
  const packed = deflateSync(strToU8(withoutIsolates(JSON.stringify(data))), { level: 9 });
  const bytes = new Uint8Array(CHECKSUM_BYTES + packed.length);
  const checksum = checksumOf(packed);
  new DataView(bytes.buffer).setUint32(0, checksum);
  bytes.set(scramble(packed, checksum), CHECKSUM_BYTES);
  return `${version}.${toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}z`;
}

function unpack(text: string): unknown {
  try {
    const bytes = fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
    const checksum = new DataView(bytes.buffer).getUint32(0);
    const packed = scramble(bytes.subarray(CHECKSUM_BYTES), checksum);
    return checksumOf(packed) === checksum ? JSON.parse(strFromU8(inflateSync(packed))) : null;
  } catch {
    return null;
  }
}

/** The data, or why the link cannot be opened. */
export function parseFragment<T>(format: SaveFormat<T>, fragment: string): T | Refusal {
  const [, version, text = ''] =
    SHAPE.exec(fragment.length > MAX_LINK_LENGTH ? '' : fragment) ?? [];
  const opened = readVersioned(format, { version: Number(version), state: unpack(text) });
  if (opened.status === 'ok') return opened.state;
  return new Refusal(opened.status === 'newer' ? 'link-newer' : 'link-damaged');
}
