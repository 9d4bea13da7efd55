import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { hasServer } from '@/shared/browser/server';
import { isBoxGone } from './box-client';

/**
 * Empties the box with this code when first shown, when the tab is come back to, and every so often
 * until the box is gone.
 */
export function useBox(
  code: string | null,
  collect: () => Promise<void>,
  everyMs?: number,
): UseQueryResult<null> {
  return useQuery({
    queryKey: ['box', code],
    queryFn: () => collect().then(() => null),
    enabled: hasServer && code !== null,
    staleTime: 0,
    refetchInterval: ({ state }) => !isBoxGone(state.error) && everyMs,
  });
}
