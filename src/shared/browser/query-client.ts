import { QueryClient } from '@tanstack/react-query';

/**
 * Most queries read this device or a file that never changes, so they run offline and are never
 * refetched unasked. Each source has its own way of trying again.
 */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', staleTime: Infinity, retry: false },
  },
});
