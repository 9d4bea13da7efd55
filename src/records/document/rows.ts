import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { groupBy } from '@/engine/collections';
import type { Identified } from '@/shared/storage/database';
import { rulesOf, type RecordFormat } from './record-format';

/**
 * A record as flat rows, in order: one for its own fields, and one for each item of its lists.
 * An item's row is under `<list>/<hash of its key>`.
 */
export type Rows = Map<string, unknown>;

export const OWN_ROW = '';

export const listOf = (key: string): string => key.split('/')[0] ?? OWN_ROW;

/** A key outlasts its row, so it must not hold the word or the name that was deleted. */
const hashOf = (key: string): string => bytesToHex(sha256(utf8ToBytes(key)).subarray(0, 8));

export const rowKey = (list: string, key: string): string => `${list}/${hashOf(key)}`;

export function rowsOf(format: RecordFormat, record: Identified | null): Rows {
  const rows: Rows = new Map();
  if (!record) return rows;
  const own: Record<string, unknown> = {};
  rows.set(OWN_ROW, own);
  for (const [field, value] of Object.entries(JSON.parse(JSON.stringify(record)) as object)) {
    const rules = rulesOf(format, field);
    if (!rules || !Array.isArray(value)) own[field] = value;
    else
      for (const item of value) {
        let key = rowKey(field, rules.keyOf(item));
        while (rows.has(key)) key += '+';
        rows.set(key, item);
      }
  }
  return rows;
}

/** Still to be validated. Null without its own row. */
export function recordOf(format: RecordFormat, rows: Rows): object | null {
  const own = rows.get(OWN_ROW);
  if (!isFields(own)) return null;
  const byList = groupBy([...rows], ([key]) => listOf(key));
  const lists = Object.keys(format.lists).map(
    (list) => [list, (byList.get(list) ?? []).map(([, item]) => item)] as const,
  );
  return { ...own, ...Object.fromEntries(lists) };
}

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** For values as JSON holds them. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [mine, theirs] = [Object.entries(a), new Map(Object.entries(b))];
  return (
    mine.length === theirs.size && mine.every(([key, value]) => isSame(value, theirs.get(key)))
  );
}

/** Places for a list's rows in their new order. Those that are in order already keep theirs. */
export function placesFor(present: (number | undefined)[]): number[] {
  const places: number[] = [];
  let last = Math.min(0, ...present.filter((place) => place !== undefined).slice(0, 1)) - 1;
  function fillTo(end: number, next?: number): void {
    const step = next === undefined ? 1 : (next - last) / (end - places.length + 1);
    while (places.length < end) places.push((last += step));
  }
  present.forEach((place, at) => {
    if (place === undefined || place <= last) return;
    fillTo(at, place);
    places.push((last = place));
  });
  fillTo(present.length);
  return places;
}
