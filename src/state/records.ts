import { transact, type Records } from '../platform/database';
import { queryClient } from './query-client';

/** Every query that reads IndexedDB has a key that starts with this. */
export const RECORDS = 'records';

const otherTabs = new BroadcastChannel('neon-recess:records');

const refresh = (): Promise<void> => queryClient.invalidateQueries({ queryKey: [RECORDS] });

otherTabs.onmessage = refresh;

/** Writes all or nothing, then brings every screen in every tab up to date. */
export async function changeRecords<R>(work: (records: Records) => Promise<R>): Promise<R> {
  const result = await transact(work);
  otherTabs.postMessage('changed');
  await refresh();
  return result;
}
