import { Refusal, type RefusalReason } from '../refusal';
import { readDirectory } from './directory';
import { unpack } from './unpack';

export interface ZipEntry {
  path: string;
  /** Unpacked, in bytes. */
  size: number;
  /** Refuses with `reason`, before any work, if the entry is larger than `maxBytes`. */
  read: (maxBytes: number, reason: RefusalReason) => Promise<Uint8Array<ArrayBuffer>>;
}

/** A file that has vanished, or an offset that points nowhere, is damage like any other. */
function refuse(error: unknown): never {
  throw error instanceof Refusal ? error : new Refusal('archive-damaged');
}

/** The files in a zip. Only its directory is read now, so a large one never sits in memory. */
export async function listZip(file: Blob): Promise<ZipEntry[]> {
  const records = await readDirectory(file).catch(refuse);
  if (records.some(({ encrypted }) => encrypted)) throw new Refusal('locked');
  return records
    .filter(({ path }) => path !== '' && !path.endsWith('/'))
    .map((record) => ({
      path: record.path,
      size: record.size,
      read: async (maxBytes, reason) => {
        if (record.size > maxBytes) throw new Refusal(reason);
        return unpack(file, record).catch(refuse);
      },
    }));
}
