import { cursorFormat, unsentFormat } from '@/records/document/history-record';
import type { ChangeRecords } from '@/records/document/records';
import { pause } from '@/shared/browser/pause';
import { download } from '@/shared/files/download';
import { Refusal } from '@/shared/files/refusal';
import { joinCopyFile, makeCopyFile, readCopyFile, type CopyFile } from './copy-file';
import { COPY_EXTENSION, copyNameOf } from './file-picker';
import { fileHandleFormat, keySecretsFormat } from './key-records';
import { forgetCopy } from './server-copy';
import type { CopyKeys } from './teacher-key';

/** A cloud folder tells a page nothing, so the file's date is looked at. */
const LOOK_EVERY_MS = 3000;
const CURSOR = { id: 'file', fetchedTo: 0, sentTo: 0 };
const WRITE = { mode: 'readwrite' } as const;

/** A copy in a file that two devices may share. Each reads it, joins it, and writes it back. */
export class FileCopy {
  metDamage = false;
  /** The date that the file had when it was found to hold everything. */
  private wholeAt: number | null = null;

  constructor(
    private readonly keys: CopyKeys,
    private readonly changeRecords: ChangeRecords,
  ) {}

  async sync(): Promise<void> {
    const [handle, file] = await this.open();
    const unsent = await this.changeRecords(({ stored }) => stored.ids(unsentFormat));
    if (file.lastModified === this.wholeAt && unsent.length === 0) return;
    // After a write it is read once more, in case another device wrote at the same moment.
    this.wholeAt = null;
    const isWritten = await this.update(await this.readOwn(file), async (blob) => {
      const stream = await handle.createWritable();
      await stream.write(blob).catch(async (error: unknown) => {
        await stream.abort();
        throw error instanceof DOMException && error.name === 'QuotaExceededError'
          ? new Refusal('disk-full')
          : error;
      });
      await stream.close();
    });
    if (!isWritten) this.wholeAt = file.lastModified;
  }

  async waitForChange(signal: AbortSignal): Promise<void> {
    do await pause(LOOK_EVERY_MS, signal);
    while (!signal.aborted && (await this.open())[1].lastModified === this.wholeAt);
  }

  /** After a restart, the browser wants a press before it lets the page at the file again. */
  async askToWrite(): Promise<void> {
    await (await this.handle()).requestPermission(WRITE);
  }

  async download(): Promise<void> {
    await this.update(new Map(), (blob) =>
      download(blob, copyNameOf(this.keys.id), COPY_EXTENSION),
    );
  }

  private async handle(): Promise<FileSystemFileHandle> {
    const kept = await this.changeRecords((document) =>
      document.get(fileHandleFormat, this.keys.id),
    );
    if (!kept) throw new Refusal('file-gone');
    return kept.handle;
  }

  private async open(): Promise<[FileSystemFileHandle, File]> {
    const handle = await this.handle();
    if ((await handle.queryPermission(WRITE)) !== 'granted') throw new Refusal('file-closed');
    const file = await handle.getFile().catch(() => {
      throw new Refusal('file-gone');
    });
    return [handle, file];
  }

  /** One that is new, damaged or still under her last key is written afresh. */
  private async readOwn(file: File): Promise<CopyFile> {
    const records = await this.changeRecords((document) => document.all(keySecretsFormat));
    const replaced = records.map(({ replaces }) => replaces);
    const read = readCopyFile(new Uint8Array(await file.arrayBuffer()));
    if (!read) this.metDamage ||= file.size > 0;
    if (!read || replaced.includes(read.id)) return new Map();
    if (read.id !== this.keys.id) throw new Refusal('another-key');
    return read.pieces;
  }

  /** Whether there was anything to write. What was unsent stays so until the write has ended. */
  private async update(theirs: CopyFile, write: (blob: Blob) => unknown): Promise<boolean> {
    const { file, isChanged, metDamage, unsent } = await this.changeRecords(async (document) => {
      if (!(await document.get(cursorFormat, CURSOR.id))) {
        await forgetCopy(document);
        await document.stored.put(cursorFormat, CURSOR);
      }
      return {
        ...(await joinCopyFile(this.keys, document, theirs)),
        unsent: await document.all(unsentFormat),
      };
    });
    this.metDamage ||= metDamage;
    if (isChanged) await write(makeCopyFile(this.keys, file));
    await this.changeRecords(async (document) => {
      for (const { id, stamp } of unsent) await document.noteSent(id, stamp);
    });
    return isChanged;
  }
}
