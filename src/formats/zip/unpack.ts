import { Refusal } from '../refusal';
import { bytesOf, crc32, u16, u32, viewOf } from './bytes';
import type { ZipRecord } from './directory';

const HEADER = { signature: 0x04034b50, length: 30 };
const STORED = 0;
const DEFLATED = 8;
const READ_BYTES = 2 ** 19;
/** Deflate can grow a piece about a thousandfold before its size can be checked. */
const PIECE_BYTES = 2 ** 13;
const BYTES_BETWEEN_PAUSES = 2 ** 22;

type Push = (piece: Uint8Array, last: boolean) => void;

async function decoderFor(method: number, write: (bytes: Uint8Array) => void): Promise<Push> {
  if (method === STORED) return write;
  if (method !== DEFLATED) throw new Refusal('archive-damaged');
  const { Inflate } = await import('fflate');
  const inflate = new Inflate(write);
  return (piece, last) => {
    inflate.push(piece, last);
  };
}

/** Stops at the first byte past the declared size, so a header that lies buys no extra work. */
export async function unpack(file: Blob, record: ZipRecord): Promise<Uint8Array<ArrayBuffer>> {
  const { offset, size, packedSize } = record;
  const header = await viewOf(file, offset, HEADER.length);
  if (u32(header, 0) !== HEADER.signature) throw new Refusal('archive-damaged');
  const start = offset + HEADER.length + u16(header, 26) + u16(header, 28);

  const whole = new Uint8Array(size);
  let [written, crc] = [0, 0];
  const push = await decoderFor(record.method, (bytes) => {
    if (written + bytes.length > size) throw new Refusal('archive-damaged');
    whole.set(bytes, written);
    written += bytes.length;
    crc = crc32(bytes, crc);
  });

  for (let done = 0; done < packedSize; done += READ_BYTES) {
    const part = bytesOf(await viewOf(file, start + done, Math.min(READ_BYTES, packedSize - done)));
    const before = written;
    let paused = written;
    for (let at = 0; at < part.length; at += PIECE_BYTES) {
      push(part.subarray(at, at + PIECE_BYTES), done + at + PIECE_BYTES >= packedSize);
      if (written - paused < BYTES_BETWEEN_PAUSES) continue;
      await new Promise((resume) => setTimeout(resume));
      paused = written;
    }
    // fflate hoards whatever follows the end of the stream, in quadratic time.
    if (written === before && part.length === READ_BYTES) throw new Refusal('archive-damaged');
  }
  if (written !== size || crc !== record.crc) throw new Refusal('archive-damaged');
  return whole;
}
