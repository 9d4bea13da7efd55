import { useSuspenseQuery } from '@tanstack/react-query';
import type { Identified } from '@/shared/storage/database';
import type { SaveFormat } from '@/shared/storage/save-format';
import { pathOf } from './history-record';
import { watchedQuery, type ReadRecords } from './records';

/** Each of these is kept up to date, and suspends until it has been read. */

export function useRecords<T extends Identified>(format: SaveFormat<T>): T[] {
  return useSuspenseQuery(watchedQuery([format.key], (records) => records.all(format))).data;
}

export function useRecord<T extends Identified>(format: SaveFormat<T>, id: string): T | null {
  return useSuspenseQuery(watchedQuery([pathOf(format, id)], (records) => records.get(format, id)))
    .data;
}

/** Soon forgotten once it is off the screen, or every later change to its stores would read it again. */
const FORGOTTEN_AFTER_MS = 5000;

/** Anything else that is read from these stores. `about` names it. */
export function useReading<R>(
  stores: { key: string }[],
  about: unknown[],
  read: (records: ReadRecords) => Promise<R>,
): R {
  const watched = stores.map(({ key }) => key);
  return useSuspenseQuery({ ...watchedQuery(watched, read, about), gcTime: FORGOTTEN_AFTER_MS })
    .data;
}

export function useCount<T>(format: SaveFormat<T>): number {
  return useReading([format], ['count'], async (records) => (await records.ids(format)).length);
}

/** The newest few of many. */
export interface Latest<T> {
  latest: T[];
  total: number;
}
