import { queryOptions, useQuery } from '@tanstack/react-query';
import { infoSchema } from '../../protocol/server-api';
import { askServer, hasServer } from '../browser/server';
import { siteAddress } from './address';

export const infoQuery = queryOptions({
  queryKey: ['server-info'],
  queryFn: () => askServer(infoSchema, 'info'),
  enabled: hasServer,
  gcTime: Infinity,
});

/** The address to give other people, which the server knows better than the browser does. */
export function useSiteAddress(): string {
  return siteAddress(useQuery(infoQuery).data?.address);
}
