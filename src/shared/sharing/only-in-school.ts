import { isOnlyThisDevice } from './address';

/** The private, link-local and carrier ranges of IPv4, and those of IPv6. */
const PRIVATE_NUMBER =
  /^((10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|\[f([cd]..|e[89ab].):)/;

/** A name with no dot, or with an ending that the internet does not have. */
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|internal|intranet|home|home\.arpa|corp)$/;

/** Whether an address is plainly one that no home can reach. */
export function worksOnlyInSchool(address: string): boolean {
  // The owner may have set an address with no scheme.
  const { hostname } = new URL(address, 'http://localhost');
  return isOnlyThisDevice(address) || PRIVATE_NUMBER.test(hostname) || PRIVATE_NAME.test(hostname);
}
