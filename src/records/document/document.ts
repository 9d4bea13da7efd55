import { newId } from '@/shared/browser/chance';
import { photoFormat, type Photo } from '@/shared/pictures/photo-record';
import { newerVersionError, type Identified, type Records } from '@/shared/storage/database';
import { readVersioned, type SaveFormat } from '@/shared/storage/save-format';
import { reportProblem } from '@/shared/storage/trouble';
import { formatAt, RECORD_FORMATS } from './formats';
import { History, joinUpdates } from './history';
import {
  bufferOf,
  cursorFormat,
  dueFormat,
  historyFormat,
  pathOf,
  splitPath,
  unsentFormat,
} from './history-record';
import { forgetLeavers } from './leavers';
import { NEW_PICTURE_KEPT_MS, photosIn, photosInUse, picturesInDrafts } from './photos-in-use';
import { isRecordFormat, type RecordFormat } from './record-format';
import { isSame, OWN_ROW, recordOf, rowsOf, type Rows } from './rows';

/**
 * The teacher's document, within one transaction. Each record has a history, which is what copies
 * join, and is stored beside it as plain data, which is what screens read.
 */
export class TeacherDocument {
  constructor(
    readonly stored: Records,
    private readonly now: number,
  ) {}

  get: Records['get'] = (format, id) => this.stored.get(format, id);
  some: Records['some'] = (format, ids) => this.stored.some(format, ids);
  all: Records['all'] = (format) => this.stored.all(format);

  /**
   * Saves what differs from `before`, which is the stored record unless an editor began from an
   * earlier one. A record that has been deleted stays so.
   */
  async put<T extends Identified>(format: SaveFormat<T>, record: T, before?: T): Promise<void> {
    if (!isRecordFormat(format)) {
      await this.stored.put(format, record);
      return this.noteUnsent(pathOf(format, record.id), null);
    }
    const was = rowsOf(format, before ?? (await this.get(format, record.id)));
    await this.change(pathOf(format, record.id), (history) => {
      if (history.deletedAt(OWN_ROW) === null)
        history.write(format, was, rowsOf(format, record), this.now);
    });
  }

  /** What the record has lost goes with that row of another, and comes back only with it. */
  async putWithout<T extends Identified>(
    format: RecordFormat<T>,
    record: T,
    [path, row]: [path: string, row: string],
  ): Promise<void> {
    const was = rowsOf(format, await this.get(format, record.id));
    await this.change(pathOf(format, record.id), (history) =>
      history.write(format, was, rowsOf(format, record), this.now, `${path} ${row}`),
    );
  }

  /** It is kept for a time though no pack uses it yet, and goes then if none ever does. */
  async putPicture(picture: Photo): Promise<void> {
    if (!(await this.get(photoFormat, picture.id))) await this.put(photoFormat, picture);
    await this.holdPicture(picture.id);
  }

  private holdPicture(id: string): Promise<void> {
    const at = this.now + NEW_PICTURE_KEPT_MS;
    return this.stored.put(dueFormat, { id: pathOf(photoFormat, id), at });
  }

  /** Deletes every record with this id: a class's practice goes with it, as homework's report does. */
  async remove(id: string): Promise<void> {
    for (const format of RECORD_FORMATS)
      if (await this.get(format, id))
        await this.change(pathOf(format, id), (history) => history.remove(OWN_ROW, this.now));
  }

  /** Brings back one row of a record, or the record by its own row, and all that was deleted with it. */
  async bringBack(path: string, row = OWN_ROW): Promise<void> {
    const [, id] = splitPath(path);
    for (const one of row === OWN_ROW ? RECORD_FORMATS.map((format) => pathOf(format, id)) : [path])
      await this.change(
        one,
        (history) => history.deletedAt(row) !== null && history.bringBack(row),
      );
    for (const other of row === OWN_ROW ? [] : await this.stored.ids(dueFormat)) {
      const rows = formatAt(other) ? [...(await this.historyOf(other)).rows()] : [];
      const own = rows.filter(([, { deletedWith }]) => deletedWith === `${path} ${row}`);
      if (own.length > 0)
        await this.change(other, (history) => own.forEach(([key]) => history.bringBack(key)));
    }
  }

  /** Takes in another copy's history of a record, or a part of it. */
  async join(path: string, update: Uint8Array, from: 'server' | 'file'): Promise<void> {
    const history = await this.historyOf(path);
    const photos = photosIn(path, history);
    await this.noteChanges(path, history);
    history.join(update);
    if (from === 'server') history.takeChanges();
    // The server's copy comes in pieces, and one that is still to come may use the photo.
    await this.save(path, history, from === 'server' ? [] : photos);
  }

  /** Purges what is due, and reads again what an earlier version could not. */
  async tidy(): Promise<void> {
    const [drafted, released] = [await picturesInDrafts(this), [] as string[]];
    for (const { id: path, at } of await this.all(dueFormat)) {
      const [store, id] = splitPath(path);
      if (at > this.now) continue;
      if (store !== photoFormat.key) await this.save(path, await this.historyOf(path));
      else if (drafted.includes(id)) await this.holdPicture(id);
      else {
        await this.stored.remove(dueFormat, path);
        released.push(id);
      }
    }
    await this.dropUnusedPhotos(released);
  }

  /** The path of every record, deleted ones too. One that an earlier release stored gets its history now. */
  async paths(): Promise<string[]> {
    const known = new Set(await this.stored.ids(historyFormat));
    for (const format of RECORD_FORMATS)
      for (const path of (await this.stored.ids(format)).map((id) => pathOf(format, id)))
        if (!known.has(path)) await this.save(path, await this.historyOf(path));
    return this.stored.ids(historyFormat);
  }

  /** A record that has none, or only a damaged one, starts its history from what is stored. */
  async historyOf(path: string): Promise<History> {
    const kept = await this.get(historyFormat, path);
    try {
      if (kept) return new History(new Uint8Array(kept.bytes));
    } catch {
      reportProblem('repaired');
    }
    const [history, format] = [new History(), formatAt(path)];
    const record = format && (await this.get(format, splitPath(path)[1]));
    if (record) history.write(format, new Map(), rowsOf(format, record), this.now);
    return history;
  }

  photosInUse(among?: string[]): Promise<Set<string>> {
    return photosInUse(this, among);
  }

  /** Null asks for the whole thing to be sent, in place of all that the server has of it. */
  async noteUnsent(id: string, update: Uint8Array | null): Promise<void> {
    if ((await this.stored.ids(cursorFormat)).length === 0) return;
    const before = await this.get(unsentFormat, id);
    const earlier = before?.bytes ? [new Uint8Array(before.bytes)] : [];
    const bytes =
      update && before?.bytes !== null ? bufferOf(joinUpdates([...earlier, update])) : null;
    await this.stored.put(unsentFormat, { id, bytes, stamp: newId() });
  }

  /** Unless it has changed again since it had this stamp. */
  async noteSent(id: string, stamp: string): Promise<void> {
    if ((await this.get(unsentFormat, id))?.stamp === stamp)
      await this.stored.remove(unsentFormat, id);
  }

  async change(path: string, work: (history: History) => unknown): Promise<void> {
    const [history, format] = [await this.historyOf(path), formatAt(path)];
    if (format && recordIn(format, history).status === 'newer') throw newerVersionError();
    const photos = photosIn(path, history);
    work(history);
    if (history.rows().size > 0) await this.save(path, history, photos);
  }

  private async noteChanges(path: string, history: History): Promise<void> {
    const changes = history.takeChanges();
    if (changes) await this.noteUnsent(path, changes);
  }

  private async save(
    path: string,
    history: History,
    photosBefore = photosIn(path, history),
  ): Promise<void> {
    const due = await this.get(dueFormat, path);
    await this.noteChanges(path, history);
    const unpurged = photosIn(path, history);
    history.purge(this.now);
    // The server's earlier updates still hold what was purged, whichever device did it.
    const isPurged =
      history.takeChanges() !== null || (due !== null && due.at > 0 && due.at <= this.now);
    if (isPurged) await this.noteUnsent(path, null);
    await this.stored.put(historyFormat, { id: path, bytes: bufferOf(history.bytes) });

    const at = (await this.storeRecord(path, history)) ? history.purgeAt : 0;
    if (at !== null) await this.stored.put(dueFormat, { id: path, at });
    else if (due) await this.stored.remove(dueFormat, path);
    const photos = new Set(photosIn(path, history));
    await this.dropUnusedPhotos(
      [...photosBefore, ...(isPurged ? unpurged : [])].filter((id) => !photos.has(id)),
    );
    if (isPurged) await forgetLeavers(this, path, history);
  }

  /** False if a later version wrote it. The plain record then stays as it was. */
  private async storeRecord(path: string, history: History): Promise<boolean> {
    const [format, [, id]] = [formatAt(path), splitPath(path)];
    const { status, state } = format ? recordIn(format, history) : NEWER;
    if (!format || status === 'newer') {
      reportProblem('newer');
      return false;
    }
    const before = await this.get(format, id);
    if (state && !isSame(state, before)) await this.stored.put(format, state);
    if (before && history.deletedAt(OWN_ROW) !== null) await this.stored.remove(format, id);
    return true;
  }

  /** Of these, or else of all. */
  async dropUnusedPhotos(among?: string[]): Promise<void> {
    const ids = among ?? (await this.stored.ids(photoFormat));
    if (ids.length === 0) return;
    const used = await this.photosInUse(ids);
    for (const id of new Set(ids)) {
      if (used.has(id)) continue;
      await this.stored.remove(photoFormat, id);
      await this.noteUnsent(pathOf(photoFormat, id), null);
    }
  }
}

const NEWER = { status: 'newer', state: null } as const;

/** The record that a history comes to. It has no state if it is deleted, or not all there yet. */
export function recordIn<T extends Identified>(
  format: RecordFormat<T>,
  history: History,
): { status: string; state: T | null } {
  const live = [...history.rows()].filter(([, row]) => row.deletedAt === null);
  const versions = [...new Set(live.flatMap(([, row]) => row.versions))];
  if (Math.max(...versions) > format.migrations.length + 1) return NEWER;
  const rows: Rows = new Map(live.map(([key, { value }]) => [key, value]));
  return readVersioned(format, { version: Math.min(...versions), state: recordOf(format, rows) });
}
