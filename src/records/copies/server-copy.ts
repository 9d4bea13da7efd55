import { MAX_CHANGES_AT_ONCE, type ChangesPage } from '@/protocol/copies';
import { photoFormat } from '@/records/classes/class-record';
import type { TeacherDocument } from '@/records/document/document';
import {
  bufferOf,
  cursorFormat,
  historyFormat,
  pathOf,
  splitPath,
  unsentFormat,
  type Cursor,
} from '@/records/document/history-record';
import type { ChangeRecords } from '@/records/document/records';
import { fromBase64, toBase64 } from '@/shared/files/base64';
import { reasonFor, Refusal } from '@/shared/files/refusal';
import { fetchChanges, openCopy, sendChanges } from './copy-client';
import type { CopyKeys, Piece } from './teacher-key';

const BYTES_AT_ONCE = 1024 * 1024;
const NOTHING = new Uint8Array();
/** A piece by which a device that met a damaged one asks the others to send all that they have. */
const SEND_AGAIN = 'copy/send-again';

export const isPhoto = (path: string): boolean => splitPath(path)[0] === photoFormat.key;

interface Unsent extends Piece {
  stamp: string;
  isWhole: boolean;
}

/** A copy on the server is a list of sealed pieces. They join in any order, so the server only stores them. */
export class ServerCopy {
  /** Whether a piece did not open. What it held is missing here until another device sends it. */
  metDamage = false;
  private hasSynced = false;

  constructor(
    private readonly keys: CopyKeys,
    private readonly changeRecords: ChangeRecords,
  ) {}

  /** Fetches what is new, and sends what the server lacks: everything, if it has gone back in time. */
  async sync(): Promise<void> {
    try {
      await this.fetchAll();
    } catch (error) {
      const reason = reasonFor(error, 'no-answer');
      if (reason !== 'no-such-copy' && reason !== 'unknown-seq') throw error;
      await openCopy(this.keys);
      await this.changeRecords((document) => this.startAgain(document));
      await this.fetchAll();
    }
    // Only now is every class here, and so it is safe to say that none uses a photo.
    if (!this.hasSynced) await this.changeRecords((document) => document.dropUnusedPhotos());
    this.hasSynced = true;
    while (await this.sendSome());
  }

  /** Resolves when there may be something to fetch, or once the signal is aborted. */
  async waitForChange(signal: AbortSignal): Promise<void> {
    const page = await fetchChanges(this.keys, await this.cursor(), signal).catch(
      (error: unknown) => {
        if (!signal.aborted && reasonFor(error, 'no-answer') === 'no-answer') throw error;
      },
    );
    if (page?.changes.length === 0 && !signal.aborted) await this.waitForChange(signal);
  }

  private cursor(): Promise<Cursor> {
    return this.changeRecords(
      async (document) =>
        (await document.get(cursorFormat, this.keys.id)) ?? this.startAgain(document),
    );
  }

  private async startAgain(document: TeacherDocument): Promise<Cursor> {
    this.hasSynced = false;
    await forgetCopy(document);
    const cursor = { id: this.keys.id, fetchedTo: 0, sentTo: 0 };
    await document.stored.put(cursorFormat, cursor);
    await noteAllUnsent(document);
    return cursor;
  }

  private async fetchAll(): Promise<void> {
    for (let hasMore = true; hasMore;) {
      const cursor = await this.cursor();
      const page = await fetchChanges(this.keys, cursor);
      if (page.changes.length === 0) return;
      const isTaken = await this.changeRecords((document) =>
        this.take(document, cursor.fetchedTo, page),
      );
      hasMore = page.more || !isTaken;
    }
  }

  /** False if another tab has moved the cursor meanwhile. */
  private async take(
    document: TeacherDocument,
    after: number,
    { changes }: ChangesPage,
  ): Promise<boolean> {
    const cursor = await document.get(cursorFormat, this.keys.id);
    if (cursor?.fetchedTo !== after) return false;
    for (const { sealed } of changes) {
      const piece = this.keys.open(fromBase64(sealed));
      if (piece === 'newer') throw new Refusal('copy-newer');
      if (piece === 'damaged') {
        this.metDamage = true;
        await document.noteUnsent(SEND_AGAIN, null);
      } else if (piece.path === SEND_AGAIN) await noteAllUnsent(document);
      else if (isPhoto(piece.path)) await takePhoto(document, piece);
      else if (piece.bytes.length > 0) await document.join(piece.path, piece.bytes, 'server');
    }
    await document.stored.put(cursorFormat, { ...cursor, fetchedTo: changes.at(-1)?.seq ?? after });
    return true;
  }

  /** False when there was nothing to send. */
  private async sendSome(): Promise<boolean> {
    const { after, batch } = await this.changeRecords((document) => this.nextBatch(document));
    if (batch.length === 0) return false;
    const changes = batch.map((piece) => ({
      name: this.keys.nameOf(piece.path),
      sealed: toBase64(this.keys.seal(piece)),
      replaces: piece.isWhole,
    }));
    const { seq, wasCurrent, toCompact } = await sendChanges(this.keys, { after, changes });

    await this.changeRecords(async (document) => {
      const cursor = await document.get(cursorFormat, this.keys.id);
      if (!cursor) return;
      const fetchedTo = wasCurrent && cursor.fetchedTo === after ? seq : cursor.fetchedTo;
      const sentTo = Math.max(seq, cursor.sentTo);
      await document.stored.put(cursorFormat, { ...cursor, fetchedTo, sentTo });
      for (const { path, stamp, isWhole } of batch) {
        await document.noteSent(path, stamp);
        if (!isWhole && toCompact.includes(this.keys.nameOf(path)))
          await document.noteUnsent(path, null);
      }
    });
    // A whole history replaces only what has been fetched, so it must not be sent while behind.
    if (!wasCurrent) await this.fetchAll();
    return true;
  }

  /** Photos go last: a class is of use without them. */
  private async nextBatch(document: TeacherDocument): Promise<{ after: number; batch: Unsent[] }> {
    const cursor = await document.get(cursorFormat, this.keys.id);
    const paths = cursor ? await document.stored.ids(unsentFormat) : [];
    paths.sort((a, b) => Number(isPhoto(a)) - Number(isPhoto(b)));
    const batch: Unsent[] = [];
    let room = BYTES_AT_ONCE;
    for (const path of paths.slice(0, MAX_CHANGES_AT_ONCE)) {
      const unsent = await document.get(unsentFormat, path);
      if (!unsent) continue;
      const bytes = unsent.bytes ? new Uint8Array(unsent.bytes) : await wholeOf(document, path);
      if ((room -= bytes.length) < 0 && batch.length > 0) break;
      batch.push({ path, bytes, stamp: unsent.stamp, isWhole: !unsent.bytes });
    }
    return { after: cursor?.fetchedTo ?? 0, batch };
  }
}

export async function wholeOf(document: TeacherDocument, path: string): Promise<Uint8Array> {
  const kept = await (isPhoto(path)
    ? document.get(photoFormat, splitPath(path)[1])
    : document.get(historyFormat, path));
  return kept ? new Uint8Array(kept.bytes) : NOTHING;
}

async function noteAllUnsent(document: TeacherDocument): Promise<void> {
  const photos = (await document.stored.ids(photoFormat)).map((id) => pathOf(photoFormat, id));
  for (const path of [...(await document.paths()), ...photos])
    await document.noteUnsent(path, null);
}

/** A photo that another device has dropped is sent again if someone here still has it. */
async function takePhoto(document: TeacherDocument, { path, bytes }: Piece): Promise<void> {
  const [, id] = splitPath(path);
  const isHere = (await document.get(photoFormat, id)) !== null;
  if (bytes.length > 0) {
    if (isHere) await document.stored.remove(unsentFormat, path);
    else await document.stored.put(photoFormat, { id, bytes: bufferOf(bytes) });
  } else if (isHere) {
    if ((await document.photosInUse([id])).has(id)) await document.noteUnsent(path, null);
    else await document.stored.remove(photoFormat, id);
  }
}

/** Stops noting what the copy lacks. */
export async function forgetCopy({ stored }: TeacherDocument): Promise<void> {
  for (const id of await stored.ids(cursorFormat)) await stored.remove(cursorFormat, id);
  for (const id of await stored.ids(unsentFormat)) await stored.remove(unsentFormat, id);
}
