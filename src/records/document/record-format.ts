import type { Identified } from '@/shared/storage/database';
import type { SaveFormat } from '@/shared/storage/save-format';

/** How the items of one list in a record are told apart, so that two devices can each change some. */
export interface ListRules<Item> {
  /** The same on every device. */
  keyOf(item: Item): string;
  /** For a list whose items are shown by name when they are deleted or restored. */
  nameOf?(item: Item): string;
  /** Whether one may be the other, corrected. A backup with no history cannot say. */
  isAlike?(one: Item, other: Item): boolean;
  keepsOrder?: boolean;
  /** For an item whose fields make sense only together, such as a review's. */
  editedWhole?: boolean;
  /** For items that arrive by themselves, and may do so again after she has removed them. */
  staysDeleted?: boolean;
}

/**
 * A kind of record in the teacher's document. Its rows may be of mixed versions, so a migration
 * must leave alone a row that is already migrated.
 */
export interface RecordFormat<T extends Identified = Identified> extends SaveFormat<T> {
  lists: { [K in keyof T]?: T[K] extends readonly (infer Item)[] ? ListRules<Item> : never };
  /** Without it, the record is part of whichever other has its id. */
  nameOf?(record: T): string;
  /** Those of its own fields that she edits, and so that a restore can take back. */
  editable?: readonly string[];
  /** Whether one may be the other, made again by a teacher who had not yet found her backup. */
  isAlike?(one: T, other: T): boolean;
}

/** A record, or one named item of it, as she is shown it. */
export interface NamedItem {
  path: string;
  /** The record's list that it is in. Empty for the record itself. */
  list: string;
  recordName: string;
  name: string;
}

/** For a list of ids or numbers, in which each stands once. */
export const SET: ListRules<string | number> = { keyOf: String };

export function isRecordFormat<T extends Identified>(
  format: SaveFormat<T>,
): format is RecordFormat<T> {
  return 'lists' in format;
}

export function rulesOf(format: RecordFormat, list: string): ListRules<unknown> | undefined {
  return (format.lists as Partial<Record<string, ListRules<unknown>>>)[list];
}
