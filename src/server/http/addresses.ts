import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';
export const ALL_INTERFACES = '0.0.0.0';

/** Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale)|virtual|vmware/i;

const isEverywhere = (address: string): boolean => address === ALL_INTERFACES || address === '::';

export const isLoopback = (host: string): boolean => /^(127\.[\d.]+|::1|localhost)$/i.test(host);

/** Where to open the game on this machine. A browser keeps its saves by address, hence one name. */
export function ownAddress({ address, port }: AddressInfo): string {
  return urlOf(address === LOOPBACK || isEverywhere(address) ? 'localhost' : address, port);
}

/** Where the class can open it, if they can. Ask each time, since a laptop changes networks. */
export function classAddress(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): string | null {
  if (isLoopback(address)) return null;
  if (!isEverywhere(address)) return urlOf(address, port);
  const best = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .find((it) => it.family === 'IPv4' && !it.internal && !it.address.startsWith('169.254.'));
  return best ? urlOf(best.address, port) : null;
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
