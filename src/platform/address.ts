import { config } from './config';

/** The address to give other people for this site, ending in a slash. */
export function siteAddress(): string {
  return (config.publicUrl || location.origin + config.base).replace(/\/*$/, '/');
}
