import { Refusal } from '../refusal';

/** Exactly that part of the file. `Blob.slice` would clamp it, or count from the end. */
export async function viewOf(file: Blob, start: number, length: number): Promise<DataView> {
  if (start < 0 || start + length > file.size) throw new Refusal('archive-damaged');
  return new DataView(await file.slice(start, start + length).arrayBuffer());
}

export function partOf(view: DataView, start: number, length: number): DataView {
  if (start + length > view.byteLength) throw new Refusal('archive-damaged');
  return new DataView(view.buffer, view.byteOffset + start, length);
}

export function bytesOf(view: DataView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

export const u16 = (view: DataView, at: number): number => view.getUint16(at, true);
export const u32 = (view: DataView, at: number): number => view.getUint32(at, true);
export const u64 = (view: DataView, at: number): number => Number(view.getBigUint64(at, true));

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

/** CRC-32, carried on from that of the bytes before. fflate does not export its own. */
export function crc32(bytes: Uint8Array, before = 0): number {
  let crc = ~before;
  for (let at = 0; at < bytes.length; at++) {
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}
