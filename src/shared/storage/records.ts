import { queryClient } from '@/shared/browser/query-client';
import type { Identified, Records } from './database';
import type { SaveFormat } from './save-format';

const RECORDS = 'records';

/** An open channel would keep the build, which prerenders screens, from ending. */
const otherTabs = import.meta.env.SSR ? null : new BroadcastChannel('neon-recess:records');

/** A newcomer has no database, and so need not fetch the code that reads one. */
export async function mayHaveRecords(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).length > 0;
  } catch {
    return true;
  }
}

export function recordsQuery<T extends Identified>(
  format: SaveFormat<T>,
): { queryKey: string[]; queryFn: () => Promise<T[]> } {
  return {
    queryKey: [RECORDS, format.key],
    queryFn: async () =>
      (await mayHaveRecords())
        ? (await import('./database')).readOr([], (records) => records.all(format))
        : [],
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

export function readRecords<T extends Identified>(format: SaveFormat<T>): Promise<T[]> {
  return queryClient.fetchQuery(recordsQuery(format));
}

export function byName<T extends { name: string }>(records: T[]): T[] {
  if (records.length < 2) return [...records];
  // `localeCompare` with options would make a collator for each pair.
  const collator = new Intl.Collator(undefined, { numeric: true });
  return [...records].sort((a, b) => collator.compare(a.name, b.name));
}

export function announceChange(stores: string[]): void {
  otherTabs?.postMessage(stores);
}

/** Writes all or nothing, then brings every screen in every tab up to date. */
export async function changeRecords(work: (records: Records) => Promise<unknown>): Promise<void> {
  const changed = new Set<string>();
  const { transact } = await import('./database');
  await transact(work, (store) => changed.add(store));
  announceChange([...changed]);
  await refresh([...changed]);
}
