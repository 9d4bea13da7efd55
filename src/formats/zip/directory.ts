import { Refusal } from '../refusal';
import { partOf, u16, u32, u64, viewOf } from './bytes';
import { pathOf } from './path';

const MAX_ZIP_ENTRIES = 5000;
const MAX_ZIP_BYTES = 2 * 2 ** 30;
/** Over 3 kB for each entry allowed. */
const MAX_DIRECTORY_BYTES = 16 * 2 ** 20;

const END = { signature: 0x06054b50, length: 22 };
const LOCATOR = { signature: 0x07064b50, length: 20 };
const END_64 = { signature: 0x06064b50, length: 56 };
const RECORD = { signature: 0x02014b50, length: 46 };
const LONGEST_COMMENT = 0xffff;
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 0x0001;
const UNICODE_PATH_FIELD = 0x7075;

export interface ZipRecord {
  path: string;
  size: number;
  packedSize: number;
  /** Of the entry's own header. */
  offset: number;
  method: number;
  crc: number;
  encrypted: boolean;
}

interface Directory {
  count: number;
  length: number;
  offset: number;
}

async function findDirectory(file: Blob): Promise<Directory> {
  const tailStart = Math.max(0, file.size - LOCATOR.length - END.length - LONGEST_COMMENT);
  const tail = await viewOf(file, tailStart, file.size - tailStart);
  for (let at = tail.byteLength - END.length; at >= 0; at--) {
    if (u32(tail, at) !== END.signature) continue;
    if (at + END.length + u16(tail, at + 20) > tail.byteLength) continue;
    const locator = at - LOCATOR.length;
    if (locator >= 0 && u32(tail, locator) === LOCATOR.signature) {
      const end = await viewOf(file, u64(tail, locator + 8), END_64.length);
      if (u32(end, 0) !== END_64.signature) break;
      return { count: u64(end, 32), length: u64(end, 40), offset: u64(end, 48) };
    }
    const [length, offset] = [u32(tail, at + 12), u32(tail, at + 16)];
    // Otherwise this is the end of a zip stored inside one that was cut short.
    if (offset + length === tailStart + at) return { count: u16(tail, at + 10), length, offset };
  }
  throw new Refusal('archive-damaged');
}

function extraFields(extra: DataView): Map<number, DataView> {
  const fields = new Map<number, DataView>();
  for (let at = 0; at + 4 <= extra.byteLength; at += 4 + u16(extra, at + 2)) {
    const length = Math.min(u16(extra, at + 2), extra.byteLength - at - 4);
    fields.set(u16(extra, at), partOf(extra, at + 4, length));
  }
  return fields;
}

function readRecord(view: DataView, at: number): ZipRecord {
  if (u32(view, at) !== RECORD.signature) throw new Refusal('archive-damaged');
  const name = partOf(view, at + RECORD.length, u16(view, at + 28));
  const extra = extraFields(partOf(view, at + RECORD.length + name.byteLength, u16(view, at + 30)));
  const zip64 = extra.get(ZIP64_FIELD);
  // The Zip64 field holds only the numbers that did not fit, in the order they are read below.
  let taken = 0;
  const wide = (value: number): number =>
    value === SEE_ZIP64 && zip64 ? u64(zip64, 8 * taken++) : value;
  return {
    path: pathOf(name, extra.get(UNICODE_PATH_FIELD)),
    size: wide(u32(view, at + 24)),
    packedSize: wide(u32(view, at + 20)),
    offset: wide(u32(view, at + 42)),
    method: u16(view, at + 10),
    crc: u32(view, at + 16),
    encrypted: (u16(view, at + 8) & 1) === 1,
  };
}

/** The central directory, which has true sizes even where entries use data descriptors. */
export async function readDirectory(file: Blob): Promise<ZipRecord[]> {
  const { count, length, offset } = await findDirectory(file);
  if (count > MAX_ZIP_ENTRIES) throw new Refusal('archive-too-many-entries');
  if (length > MAX_DIRECTORY_BYTES) throw new Refusal('archive-damaged');
  const view = await viewOf(file, offset, length);
  const records: ZipRecord[] = [];
  for (let at = 0; at < length;) {
    // The declared count wraps at 65,536 in zips written without Zip64.
    if (records.push(readRecord(view, at)) > MAX_ZIP_ENTRIES) {
      throw new Refusal('archive-too-many-entries');
    }
    at += RECORD.length + u16(view, at + 28) + u16(view, at + 30) + u16(view, at + 32);
  }
  const total = (of: 'size' | 'packedSize'): number =>
    records.reduce((sum, record) => sum + record[of], 0);
  if (total('size') > MAX_ZIP_BYTES) throw new Refusal('archive-too-large');
  // Entries that share their data add up to more than the file holds.
  const overlapping = total('packedSize') > offset;
  if (overlapping || records.length !== count) throw new Refusal('archive-damaged');
  return records;
}
