import { useSuspenseQuery, type UseSuspenseQueryOptions } from '@tanstack/react-query';
import { queryClient } from '../browser/query-client';
import { readOr, transact, type Identified, type Records } from './database';
import type { SaveFormat } from './save-format';

const RECORDS = 'records';

/** An open channel would keep the build, which prerenders screens, from ending. */
const otherTabs = import.meta.env.SSR ? null : new BroadcastChannel('neon-recess:records');

export function recordsQuery<T extends Identified>(
  format: SaveFormat<T>,
): UseSuspenseQueryOptions<T[]> {
  return {
    queryKey: [RECORDS, format.key],
    queryFn: () => readOr([], (records) => records.all(format)),
  };
}

async function refresh(stores: string[]): Promise<void> {
  await Promise.all(
    stores.map((store) =>
      queryClient.invalidateQueries({ queryKey: [RECORDS, store], refetchType: 'all' }),
    ),
  );
}

otherTabs?.addEventListener('message', ({ data }: MessageEvent<string[]>) => void refresh(data));

/** Every record of one kind, kept up to date. It suspends until they have been read. */
export function useRecords<T extends Identified>(format: SaveFormat<T>): T[] {
  return useSuspenseQuery(recordsQuery(format)).data;
}

export function readRecords<T extends Identified>(format: SaveFormat<T>): Promise<T[]> {
  return queryClient.fetchQuery(recordsQuery(format));
}

export function byName<T extends { name: string }>(records: T[]): T[] {
  return records.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function announceChange(stores: string[]): void {
  otherTabs?.postMessage(stores);
}

/** Writes all or nothing, then brings every screen in every tab up to date. */
export async function changeRecords(work: (records: Records) => Promise<unknown>): Promise<void> {
  const changed = new Set<string>();
  await transact(work, (store) => changed.add(store));
  announceChange([...changed]);
  await refresh([...changed]);
}
