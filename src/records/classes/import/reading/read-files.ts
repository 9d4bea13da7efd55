import { MAX_PHOTO_BYTES } from '@/records/classes/images';
import { kindOfFile } from '@/shared/files/file-kind';
import { reasonFor } from '@/shared/files/refusal';
import type { ZipEntry } from '@/shared/files/zip';
import { isJunk } from '../photos/names';
import { LIST_LIMIT } from '../roster/roster';
import { joinFindings, type Findings } from './findings';
import { readFile } from './read-file';

/** A file that a user picked. Pasted text has no path. */
export interface PickedFile {
  path: string;
  file: Blob;
}

interface Job {
  path: string;
  open: () => Promise<Blob>;
}

/** Two keep both the decoder and the page busy, and memory does not grow with the class. */
const AT_ONCE = 2;
const LIST_EXTENSION = /\.(csv|tsv|txt|text|xlsx?)$/i;
const PART_OF_A_DOCUMENT = /^(\[Content_Types\]\.xml|mimetype)$/;
/** Photographers' discs come with one. */
const README = /(^|\/)(read ?me|l[eé]e?ame|licen[cs]e)[^/]*$/i;

function jobFor(entry: ZipEntry): Job {
  const limit = LIST_EXTENSION.test(entry.path)
    ? LIST_LIMIT
    : ({ bytes: MAX_PHOTO_BYTES, reason: 'photo-too-large' } as const);
  return {
    path: entry.path,
    open: async () => new Blob([await entry.read(limit.bytes, limit.reason)]),
  };
}

/** A zip's files, or else the file itself. A workbook is a zip too, and stays whole. */
async function jobsIn({ path, file }: PickedFile): Promise<Job[]> {
  const whole = [{ path, open: () => Promise.resolve(file) }];
  if ((await kindOfFile(file)) !== 'zip') return whole;
  const { listZip } = await import('@/shared/files/zip');
  const entries = await listZip(file);
  if (entries.some((entry) => PART_OF_A_DOCUMENT.test(entry.path))) return whole;
  return entries.filter((entry) => !isJunk(entry.path) && !README.test(entry.path)).map(jobFor);
}

/**
 * Reads any mix of lists, photos, zips, PDF rosters and class files. A file that cannot be read
 * is named in `skipped`, and the rest go on. Rejects only when the signal is aborted.
 */
export async function readFiles(
  picked: PickedFile[],
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Findings> {
  const skip = (file: string, error: unknown): Partial<Findings> => {
    signal.throwIfAborted();
    return { skipped: [{ file, reason: reasonFor(error, 'unreadable') }] };
  };

  const unopened: Partial<Findings>[] = [];
  const jobs: Job[] = [];
  for (const one of picked.filter(({ path }) => !isJunk(path))) {
    try {
      const inside = await jobsIn(one);
      jobs.push(...inside);
      if (inside.length === 0) unopened.push({ skipped: [{ file: one.path, reason: 'no-names' }] });
    } catch (error) {
      unopened.push(skip(one.path, error));
    }
  }

  const found: Partial<Findings>[] = [];
  const queue = jobs.entries();
  let done = 0;
  const onPart = (part: number, of: number): void => onProgress(done + part / of, jobs.length);
  async function work(): Promise<void> {
    for (const [at, { path, open }] of queue) {
      signal.throwIfAborted();
      found[at] = await open()
        .then((file) => readFile(file, path, { signal, onPart }))
        .catch((error: unknown) => skip(path, error));
      onProgress(++done, jobs.length);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  signal.throwIfAborted();
  return joinFindings(...unopened, ...found);
}
