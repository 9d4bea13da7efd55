import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { SIGN_IN_FRAGMENT } from '@/protocol/server-api';
import { clientReader } from './access/clients';
import { createLimiters } from './access/limiter';
import { CLUSTER_LIMITS, LIMITS, type Limits } from './access/limits';
import { passcodeFor, type PasscodeSettings } from './access/passcode';
import { Staff } from './access/staff';
import { keepSweeping } from './boxes/sweeping';
import { classAddress, LOOPBACK, ownAddress } from './http/addresses';
import { api } from './http/api';
import { listen, type Endpoint } from './http/listening';
import { metricsServer } from './http/metrics';
import { pages } from './http/pages';
import { loadSite } from './http/site';
import type { WordsService } from './http/words-proxy';
import { log } from './log';
import { Directory } from './rooms/directory';
import { serveRooms } from './rooms/sockets';
import type { Services } from './services';
import { openStores, type StoreSettings } from './storage/stores';

export interface ServerOptions extends StoreSettings, PasscodeSettings {
  /** The folder of the built site. */
  site: string;
  /** 0 takes any that is free. */
  port: number;
  metrics?: Endpoint;
  words?: WordsService;
  limits?: Partial<Limits>;
  /** The time of day, for tickets, boards, boxes and passes. Rooms keep their own clock. */
  now?: () => number;
  /** Told when a server that had no passcode finds a proxy in front of it, and so makes one. */
  onPasscode?: (staff: StaffAccess) => void;
}

export interface StaffAccess {
  passcode: string;
  link: string;
}

interface RunningServer {
  /** With no slash at its end. */
  url: string;
  classAddress: () => string | null;
  /** Undefined if anyone may host. */
  staff: StaffAccess | undefined;
  close: () => Promise<void>;
}

/** The pages carry the rest of their policy in a tag. Nothing here needs https, which schools lack. */
const SECURITY_HEADERS = new Map([
  ['content-security-policy', "frame-ancestors 'self'"],
  ['x-frame-options', 'SAMEORIGIN'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
  ['permissions-policy', 'camera=(self), microphone=(self), geolocation=()'],
]);

/**
 * Every message sent to a socket is aged into V8's old heap, which on a machine with memory to spare
 * grows to four times what is alive before it is swept. Two and a half saves 100 MB at 3,000
 * players. Less would save more, but each sweep holds up the answers.
 */
const SMALL_HEAP = '--heap-growing-percent=150';

/** Rejects with an `OperatorError` when the site, a store or the address will not do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = LOOPBACK, publicUrl, trustProxy = 0, now = Date.now } = options;
  const limits = { ...(options.redis ? CLUSTER_LIMITS : LIMITS), ...options.limits };
  setFlagsFromString(SMALL_HEAP);
  const site = loadSite(options.site);
  const stores = await openStores(options);
  const { store, secret } = stores;
  const staff = new Staff(passcodeFor(options, secret), secret, now);
  const rooms = new Directory(stores.logs, limits);
  const stopping = new AbortController();
  const services: Services = {
    site,
    rooms,
    limits,
    limiters: createLimiters(limits, stores.redis),
    staff,
    secret,
    clientOf: clientReader(trustProxy, onUndeclaredProxy),
    now,
    stopping: stopping.signal,
  };

  function staffAccess(): StaffAccess | undefined {
    // A browser keeps its pass by address, so the link is to the one at which staff work.
    const link = `${publicUrl ?? ownUrl()}/teacher${SIGN_IN_FRAGMENT}${staff.linkKey()}`;
    return staff.passcode ? { passcode: staff.passcode, link } : undefined;
  }

  function onUndeclaredProxy(): void {
    log.warn(
      'A request came through a proxy, but --trust-proxy is not set, so all who come through it share the limits of one address. If the proxy is yours, set --trust-proxy 1.',
    );
    if (staff.hasPasscode) return;
    staff.passcode = passcodeFor({ ...options, trustProxy: 1 }, secret);
    const access = staffAccess();
    if (access) options.onPasscode?.(access);
  }

  const ownUrl = (): string => ownAddress(http.address() as AddressInfo);
  const forClass = (): string | null => publicUrl ?? classAddress(http.address() as AddressInfo);
  const routes = api(services, store, options.words, () => ({
    address: forClass(),
    public: publicUrl ? true : undefined,
  }));
  const respond = getRequestListener(
    new Hono().route('/api', routes).route('/', pages(site)).fetch,
  );
  const http: Server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    response.setHeaders(SECURITY_HEADERS);
    void respond(request, response);
  });
  const dropSockets = serveRooms(http, services);

  /** In the order of stopping, which is the reverse of starting. */
  const stops: (() => Promise<void> | void)[] = [stores.close];
  async function close(): Promise<void> {
    stopping.abort();
    rooms.stop();
    dropSockets();
    for (const stop of stops) await stop();
  }

  try {
    await rooms.start();
    if (store) stops.unshift(keepSweeping(store.boxes, now));
    if (options.metrics) stops.unshift(await listen(metricsServer(), options.metrics, '--metrics'));
    stops.unshift(await listen(http, { host, port }, '--port'));
  } catch (error) {
    await close();
    throw error;
  }
  return { url: ownUrl(), classAddress: forClass, staff: staffAccess(), close };
}
