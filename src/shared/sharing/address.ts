import { config } from '@/shared/browser/config';

const LOOPBACK = /^https?:\/\/(([\w.-]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])[:/]/;

/** The address to give other people for this site, ending in a slash. */
export function siteAddress(fromServer?: string | null): string {
  const own = (import.meta.env.SSR ? '' : location.origin) + config.base;
  // A page reached at a name or through a proxy has a better address than the server can know.
  const address = config.publicUrl || (isOnlyThisDevice(own) && fromServer) || own;
  return address.replace(/\/*$/, '/');
}

export function isOnlyThisDevice(address: string): boolean {
  return LOOPBACK.test(address);
}

/** As a child would type it. A browser tries https first, so plain http is spelt out. */
export const joinAddress = (site: string): string => `${site.replace('https://', '')}join`;

/** In two halves, which are easier to copy from a board. */
export const spacedCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;
