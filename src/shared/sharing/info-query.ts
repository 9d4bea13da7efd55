import { queryOptions, useQuery } from '@tanstack/react-query';
import { infoSchema, type ServerInfo } from '@/protocol/server-api';
import { askServer, hasServer } from '@/shared/browser/server';

export const infoQuery = queryOptions({
  queryKey: ['server-info'],
  queryFn: () => askServer(infoSchema, 'info'),
  gcTime: Infinity,
});

export function useServerInfo(): ServerInfo | undefined {
  return useQuery({ ...infoQuery, enabled: hasServer }).data;
}
