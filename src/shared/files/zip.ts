// This entry point inflates in plain JavaScript where the browser cannot, and needs no wasm.
import {
  BlobReader,
  Uint8ArrayWriter,
  WARNING_PREPENDED_DATA,
  ZipReader,
  type Entry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { decodeCp850 } from './cp850';
import { reasonFor, Refusal, type RefusalReason } from './refusal';

const MAX_ZIP_ENTRIES = 5000;
const MAX_ZIP_BYTES = 2 * 2 ** 30;
/** Over 3 kB for each entry allowed. */
const MAX_DIRECTORY_BYTES = 16 * 2 ** 20;
const DIRECTORY_RECORD_BYTES = 46;

export interface ZipEntry {
  path: string;
  /** Refuses with `reason`, before any work, if the entry is larger than `maxBytes`. */
  read: (maxBytes: number, reason: RefusalReason) => Promise<Uint8Array<ArrayBuffer>>;
}

/** A file that has vanished, or an offset that points nowhere, is damage like any other. */
function refuse(error: unknown): never {
  throw new Refusal(reasonFor(error, 'archive-damaged'));
}

/** zip.js reads the directory in one piece, however long a damaged file says that it is. */
class LimitedReader extends BlobReader {
  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    if (length > MAX_DIRECTORY_BYTES) throw new Refusal('archive-damaged');
    return super.readUint8Array(start, length);
  }
}

async function entriesWithinLimits(file: Blob): Promise<Entry[]> {
  const zip = new ZipReader(new LimitedReader(file), {
    useWebWorkers: false,
    checkCrc32: true,
    // Some writers' two headers for an entry disagree, and with no disk here no path is unsafe.
    strictness: 'tolerant',
    decodeText: (bytes, encoding) => (encoding === 'cp437' ? decodeCp850(bytes) : undefined),
  });
  const entries: Entry[] = [];
  for await (const entry of zip.getEntriesGenerator()) {
    if (entries.push(entry) > MAX_ZIP_ENTRIES) throw new Refusal('archive-too-many-entries');
  }
  const total = (size: (entry: Entry) => number): number =>
    entries.reduce((sum, entry) => sum + size(entry), 0);
  if (total((entry) => entry.uncompressedSize) > MAX_ZIP_BYTES)
    throw new Refusal('archive-too-large');

  const sharesData = total((entry) => entry.compressedSize) > file.size;
  const missesEntries =
    total(
      ({ rawFilename, rawExtraField, rawComment }) =>
        DIRECTORY_RECORD_BYTES + rawFilename.length + rawExtraField.length + rawComment.length,
    ) < (zip.directoryLength ?? 0);
  // What is found in a zip that was cut short may be another, stored inside it.
  const isInnerZip = zip.warnings?.some(({ reason }) => reason === WARNING_PREPENDED_DATA);
  if (sharesData || missesEntries || isInnerZip) throw new Refusal('archive-damaged');
  if (entries.some(({ encrypted }) => encrypted)) throw new Refusal('locked');
  return entries;
}

/** The files in a zip. Only its directory is read now, so a large one never sits in memory. */
export async function listZip(file: Blob): Promise<ZipEntry[]> {
  const entries = await entriesWithinLimits(file).catch(refuse);
  return entries.flatMap((entry): ZipEntry | [] => {
    const path = entry.filename.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
    if (entry.directory || path === '' || path.endsWith('/')) return [];
    return {
      path,
      read: async (maxBytes, reason) => {
        // zip.js stops once past the declared size, so a header that lies buys no extra work.
        if (entry.uncompressedSize > maxBytes) throw new Refusal(reason);
        return entry.getData(new Uint8ArrayWriter()).catch(refuse);
      },
    };
  });
}
