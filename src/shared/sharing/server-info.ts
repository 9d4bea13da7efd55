import { siteAddress } from './address';
import { useServerInfo } from './info-query';

/** The address to give other people, which the server knows better than the browser does. */
export function useSiteAddress(): string {
  const info = useServerInfo();
  return info?.public ? `${info.address}/` : siteAddress(info?.address);
}
