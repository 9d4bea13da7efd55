import { queryOptions } from '@tanstack/react-query';
import { infoSchema, type ServerInfo } from '../../protocol/server-api';
import { useCachedQuery } from '../browser/cached-query';
import { askServer, hasServer } from '../browser/server';
import { siteAddress } from './address';

export const infoQuery = queryOptions({
  queryKey: ['server-info'],
  queryFn: () => askServer(infoSchema, 'info'),

  gcTime: Infinity,
});

export function useServerInfo(): ServerInfo | undefined {
  return useCachedQuery(hasServer ? infoQuery : null);
}

/** The address to give other people, which the server knows better than the browser does. */
export function useSiteAddress(): string {
  const info = useServerInfo();
  return info?.public ? `${info.address}/` : siteAddress(info?.address);
}
