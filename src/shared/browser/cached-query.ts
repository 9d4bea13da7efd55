import { notifyManager, type FetchQueryOptions, type QueryKey } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { queryClient } from './query-client';

const subscribe = (onChange: () => void): (() => void) =>
  queryClient.getQueryCache().subscribe(notifyManager.batchCalls(onChange));

/**
 * A query's data, once it has come. It stands in for `useQuery` on the way to the first word, which
 * that hook's observer would make 4 kB longer. The options must not change at each render.
 */
export function useCachedQuery<T, Key extends QueryKey>(
  options: FetchQueryOptions<T, Error, T, Key> | null,
): T | undefined {
  useEffect(
    () => void (options && queryClient.prefetchQuery({ ...options, gcTime: Infinity })),
    [options],
  );
  const read = (): T | undefined =>
    options ? queryClient.getQueryData<T>(options.queryKey) : undefined;
  return useSyncExternalStore(subscribe, read, read);
}
