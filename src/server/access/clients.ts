import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import * as v from 'valibot';
import { SENDER, senderSchema } from '@/protocol/server-api';

const PROXY_HEADERS = ['x-forwarded-for', 'x-real-ip', 'forwarded'];

/** Whom a request is counted against. */
export interface Client {
  /** A whole school may have the same one. */
  address: string;
  /** The name that the page gave itself, if it gave one. */
  sender?: string;
}

/** An address's unnamed senders cannot be told apart, so they are kept from what its named ones share. */
export function addressGroupOf({ address, sender }: Client): string {
  return sender ? `${address} named` : address;
}

/**
 * Gives the way to tell whose a request is, behind that many trusted proxies. With none, the first
 * request that has come through one calls `onUndeclaredProxy` before it is served.
 */
export function clientReader(
  proxies: number,
  onUndeclaredProxy: () => void,
): (request: IncomingMessage) => Client {
  let isKnown = proxies > 0;
  return (request) => {
    if (!isKnown && PROXY_HEADERS.some((name) => name in request.headers)) {
      isKnown = true;
      onUndeclaredProxy();
    }
    return { address: networkOf(addressOf(request, proxies)), sender: senderOf(request) };
  };
}

function senderOf({ headers, url = '' }: IncomingMessage): string | undefined {
  const given = headers[SENDER] ?? new URLSearchParams(url.split('?')[1]).get(SENDER);
  return v.is(senderSchema, given) ? given : undefined;
}

/**
 * Each trusted proxy adds the address that it heard from to `X-Forwarded-For`. Whatever comes before
 * those is not believed, since anyone can send it.
 */
function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const chain = [...forwarded, socket.remoteAddress ?? ''];
  const address = chain[Math.max(0, chain.length - 1 - proxies)] ?? '';
  // Some proxies add the port, which differs from one connection to the next.
  return address.replace(/^([\d.]+):\d+$|^\[(.*)\](?::\d+)?$/, '$1$2');
}

/** One device may take any IPv6 address of its network, so those are counted by their first 64 bits. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  // A URL has one spelling of each address, all in hex, and takes no zone.
  const spelt = new URL(`http://[${address.replace(/%.*/, '')}]`).hostname.slice(1, -1);
  const [before = [], after = []] = spelt.split('::').map((half) => half.match(/\w+/g) ?? []);
  const groups = [
    ...before,
    ...Array<string>(8 - before.length - after.length).fill('0'),
    ...after,
  ];
  if (!groups.join(':').startsWith('0:0:0:0:0:ffff:'))
    return `${groups.slice(0, 4).join(':')}::/64`;
  // This is how a server that listens on IPv6 sees an IPv4 address.
  const halves = groups.slice(6).map((group) => parseInt(group, 16));
  return halves.flatMap((half) => [half >> 8, half & 255]).join('.');
}
