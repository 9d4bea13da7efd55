import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';
export const ALL_INTERFACES = '0.0.0.0';

/** Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale)|virtual|vmware/i;

const isEverywhere = (address: string): boolean => address === ALL_INTERFACES || address === '::';

/** Where to open the game on this machine. A browser keeps its saves by address, hence one name. */
export function ownAddress({ address, port }: AddressInfo): string {
  return urlOf(address === LOOPBACK || isEverywhere(address) ? 'localhost' : address, port);
}

/** Where the class can open it, if they can. Ask each time, since a laptop changes networks. */
export function classAddress(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): string | null {
  if (address.startsWith('127.') || address === '::1') return null;
  if (!isEverywhere(address)) return urlOf(address, port);
  const best = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .find((it) => it.family === 'IPv4' && !it.internal && !it.address.startsWith('169.254.'));
  return best ? urlOf(best.address, port) : null;
}

/**
 * Whom a request is counted against. Each trusted proxy adds the address that it heard from to
 * `X-Forwarded-For`. Whatever comes before those is not believed, since anyone can send it.
 */
export function clientAddress({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const chain = [...forwarded, socket.remoteAddress ?? ''];
  const address = chain[Math.max(0, chain.length - 1 - proxies)] ?? '';
  // Some proxies add the port, which differs from one connection to the next.
  return address.replace(/^([\d.]+|\[.*\]):\d+$/, '$1');
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
