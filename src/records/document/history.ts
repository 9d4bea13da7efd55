import * as v from 'valibot';
import * as Y from 'yjs';
import { groupBy } from '@/engine/collections';
import { newSeed } from '@/shared/browser/chance';
import { rulesOf, type RecordFormat } from './record-format';
import { isFields, isSame, listOf, OWN_ROW, placesFor, type Rows } from './rows';

/** How long what was deleted can be brought back. */
export const KEPT_DELETED_MS = 30 * 86_400_000;

/** Edits to a row as a whole, where any other edit is to one of its fields. */
const WHOLE = '*';
const PLACE = '#';
const DELETED_WITH = '@';

const addedSchema = v.tuple([v.number(), v.number(), v.unknown()]);
const editSchema = v.tuple([v.number(), v.optional(v.unknown())]);

export interface HistoryRow {
  value: unknown;
  place: number;
  /** Those of the format in which it was added and edited. */
  versions: number[];
  deletedAt: number | null;
  /** The path and row of what it was deleted with, and comes back with. */
  deletedWith?: string;
}

/**
 * One record's Yjs document, in three flat maps. Edits are kept apart from the rows as they were
 * added, because two devices may add the same row, from the same old data or the same result, and
 * whichever of those Yjs keeps must not undo an edit or a deletion.
 */
export class History {
  private readonly doc = new Y.Doc();
  /** Row → `[version, place, value]`. */
  private readonly added = this.doc.getMap<unknown>('added');
  /** `<row> <field>` → `[version, value]`. */
  private readonly edits = this.doc.getMap<unknown>('edits');
  /** Row → when it was deleted, or null once it has been brought back. */
  private readonly deleted = this.doc.getMap<unknown>('deleted');
  private changes: Uint8Array[] = [];

  /** Throws if the bytes are damaged. */
  constructor(bytes?: Uint8Array) {
    if (bytes) Y.applyUpdate(this.doc, bytes);
    // Of two edits to one field, Yjs keeps that of the higher id. This makes it the later one.
    this.doc.clientID = Math.floor(Date.now() / 1000) * 2 ** 21 + (newSeed() % 2 ** 21);
    this.doc.on('update', (update: Uint8Array) => this.changes.push(update));
  }

  get bytes(): Uint8Array {
    return Y.encodeStateAsUpdate(this.doc);
  }

  /** All that has changed since this was last asked, as one update. */
  takeChanges(): Uint8Array | null {
    const { changes } = this;
    this.changes = [];
    return changes.length > 0 ? joinUpdates(changes) : null;
  }

  join(update: Uint8Array): void {
    Y.applyUpdate(this.doc, update);
  }

  /** Deleted ones too, until they are purged. */
  rows(): Map<string, HistoryRow> {
    const rows = new Map<string, HistoryRow>();
    for (const [key, added] of this.added) {
      if (!v.is(addedSchema, added)) continue;
      const [version, place, value] = added;
      rows.set(key, { value, place, versions: [version], deletedAt: this.deletedAt(key) });
    }
    for (const [path, edit] of this.edits) {
      const [key = '', field = ''] = path.split(' ');
      const row = rows.get(key);
      if (!row || !v.is(editSchema, edit)) continue;
      const [version, value] = edit;
      row.versions.push(version);
      if (field === PLACE) row.place = Number(value);
      else if (field === DELETED_WITH) row.deletedWith = String(value);
      else if (field === WHOLE) row.value = value;
      else if (isFields(row.value)) row.value = withField(row.value, field, value);
    }
    return new Map(
      [...rows].sort(([a, one], [b, other]) => one.place - other.place || (a < b ? -1 : 1)),
    );
  }

  deletedAt(key: string): number | null {
    const at = this.deleted.get(key);
    return typeof at === 'number' ? at : null;
  }

  /** Writes only what differs between the two, so whatever else has changed meanwhile stays. */
  write(format: RecordFormat, before: Rows, after: Rows, now: number, deletedWith?: string): void {
    const version = format.migrations.length + 1;
    const present = this.rows();
    const edit = (key: string, field: string, value: unknown): unknown =>
      this.edits.set(`${key} ${field}`, value === undefined ? [version] : [version, value]);

    this.doc.transact(() => {
      for (const key of [...before.keys()].filter((one) => !after.has(one))) {
        if (deletedWith) edit(key, DELETED_WITH, deletedWith);
        this.remove(key, now);
      }
      for (const [list, keys] of groupBy([...after.keys()], listOf)) {
        const { keepsOrder, editedWhole, staysDeleted } = rulesOf(format, list) ?? {};
        const known = keys.map((key) => present.get(key)?.place);
        const places = keepsOrder
          ? placesFor(known)
          : known.map((place, at) => place ?? present.size + at);
        keys.forEach((key, at) => {
          const [was, value, place = 0] = [before.get(key), after.get(key), places[at]];
          if (this.deletedAt(key) !== null) {
            if (!before.has(key) && !staysDeleted) this.add(key, [version, place, value]);
          } else if (!present.has(key)) this.add(key, [version, place, value]);
          else if (before.has(key)) {
            if (place !== known[at]) edit(key, PLACE, place);
            if (isSame(was, value)) return;
            if (editedWhole || !isFields(was) || !isFields(value))
              return void edit(key, WHOLE, value);
            for (const field of Object.keys({ ...was, ...value }))
              if (!isSame(was[field], value[field])) edit(key, field, value[field]);
          }
        });
      }
    });
  }

  remove(key: string, now: number): void {
    if (this.deletedAt(key) === null) this.deleted.set(key, now);
  }

  /**
   * The rows are added anew, since another device may be purging them at this very moment. One that
   * has been purged here needs its value from a backup.
   */
  bringBack(key: string, fromBackup?: { version: number; value: unknown }): void {
    const rows = this.rows();
    this.doc.transact(() => {
      if (fromBackup && !rows.has(key))
        this.add(key, [fromBackup.version, rows.size, fromBackup.value]);
      for (const [other, { versions, place, value, deletedAt }] of rows)
        if (other === key || (key === OWN_ROW && deletedAt === null))
          this.add(other, [Math.min(...versions), place, value]);
    });
  }

  /** When the next of its deleted rows is to be purged. Null if none is waiting. */
  get purgeAt(): number | null {
    const waiting = [...this.deleted.keys()].flatMap((key) =>
      (key === OWN_ROW ? this.added.size > 0 : this.added.has(key))
        ? (this.deletedAt(key) ?? [])
        : [],
    );
    return waiting.length > 0 ? waiting.reduce((a, b) => Math.min(a, b)) + KEPT_DELETED_MS : null;
  }

  /** Of what was deleted long enough ago, only the key and the time stay. */
  purge(now: number): void {
    const isOld = (key: string): boolean =>
      (this.deletedAt(key) ?? Infinity) + KEPT_DELETED_MS <= now;
    this.doc.transact(() => {
      for (const map of [this.added, this.edits])
        for (const path of [...map.keys()])
          if (isOld(OWN_ROW) || isOld(path.split(' ')[0] ?? '')) map.delete(path);
    });
  }

  private add(key: string, added: v.InferOutput<typeof addedSchema>): void {
    this.added.set(key, added);
    if (this.deletedAt(key) === null) return;
    this.deleted.set(key, null);
    for (const path of [...this.edits.keys()])
      if (path.startsWith(`${key} `)) this.edits.delete(path);
  }
}

export const joinUpdates = (updates: Uint8Array[]): Uint8Array => Y.mergeUpdates(updates);

function withField(fields: Record<string, unknown>, field: string, value: unknown): object {
  const others = Object.entries(fields).filter(([name]) => name !== field);
  return value === undefined ? Object.fromEntries(others) : { ...fields, [field]: value };
}
