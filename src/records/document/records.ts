import { queryClient } from '@/shared/browser/query-client';
import type { Records } from '@/shared/storage/database';
import type { TeacherDocument } from './document';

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

export type ReadRecords = Pick<Records, 'get' | 'some' | 'ids' | 'idsSince' | 'all'>;

const none = (): Promise<never[]> => Promise.resolve([]);
const NO_RECORDS: ReadRecords = {
  get: () => Promise.resolve(null),
  some: none,
  ids: none,
  idsSince: none,
  all: none,
};

/** Where there is no database, or it cannot be opened, `read` finds nothing. */
export async function readRecords<R>(read: (records: ReadRecords) => Promise<R>): Promise<R> {
  const nothing = await read(NO_RECORDS);
  if (!(await mayHaveRecords())) return nothing;
  return (await import('@/shared/storage/database')).readOr(nothing, read);
}

interface RecordsQuery<R> {
  queryKey: unknown[];
  queryFn: () => Promise<R>;
}

/**
 * The key of a query that is made again when any of `watched` changes: a store's name, or a record's
 * path. `about` tells it from other queries of the same.
 */
export const watchedKey = (watched: string[], ...about: unknown[]): unknown[] => [
  RECORDS,
  watched,
  ...about,
];

export function watchedQuery<R>(
  watched: string[],
  read: (records: ReadRecords) => Promise<R>,
  about: unknown[] = [],
): RecordsQuery<R> {
  return { queryKey: watchedKey(watched, ...about), queryFn: () => readRecords(read) };
}

/** In the alphabetical order of the interface's language. */
export function byName<T extends { name: string }>(records: T[]): T[] {
  if (records.length < 2) return [...records];
  const language = (typeof document !== 'undefined' && document.documentElement.lang) || 'en';
  // `localeCompare` with options would make a collator for each pair.
  const collator = new Intl.Collator(language, { numeric: true });
  return [...records].sort((a, b) => collator.compare(a.name, b.name));
}

/** The names of the stores and the paths of the records that have changed. */
type Changed = Set<string>;

const listeners = new Set<(changed: Changed) => void>();

/** Hears of changes made in any tab. Gives the means to stop. */
export function onRecordsChanged(listener: (changed: Changed) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function refresh(changed: Changed): Promise<void> {
  for (const listener of listeners) listener(changed);
  return queryClient.invalidateQueries({
    queryKey: [RECORDS],
    predicate: ({ queryKey: [, watched] }) => (watched as string[]).some((one) => changed.has(one)),
    refetchType: 'all',
  });
}

otherTabs?.addEventListener(
  'message',
  ({ data }: MessageEvent<string[]>) => void refresh(new Set(data)),
);

export type ChangeRecords = <R>(work: (document: TeacherDocument) => Promise<R>) => Promise<R>;

/** Writes all or nothing, then brings every screen in every tab up to date. */
export const changeRecords: ChangeRecords = async (work) => {
  const changed = new Set<string>();
  const [{ transact }, { TeacherDocument }] = await Promise.all([
    import('@/shared/storage/database'),
    import('./document'),
  ]);
  const result = await transact(
    (stored) => work(new TeacherDocument(stored, Date.now())),
    (store, id) => changed.add(store).add(`${store}/${id}`),
  );
  if (changed.size === 0) return result;
  otherTabs?.postMessage([...changed]);
  await refresh(changed);
  return result;
};
