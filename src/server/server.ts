import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { classAddress, LOOPBACK, ownAddress } from './addresses';
import { api } from './api';
import { NoSqliteError } from './database';
import { LIMITS, type Limits } from './limits';
import { messageOf, OperatorError } from './operator-error';
import { pages } from './pages';
import { serveRooms } from './rooms/sockets';
import { loadSite } from './site';
import { openStore } from './store';
import { wordsProxy, type WordsService } from './words-proxy';

interface ServerOptions {
  /** The folder of the built site. */
  site: string;
  /** The folder of the database. */
  data: string;
  /** 0 takes any that is free. */
  port: number;
  host?: string;
  words?: WordsService;
  limits?: Partial<Limits>;
  /** The time of day, for tickets, boards and the daily cap. Rooms keep their own clock. */
  now?: () => number;
}

interface RunningServer {
  /** With no slash at its end. */
  url: string;
  classAddress: () => string | null;
  close: () => Promise<void>;
}

/** The pages carry the rest of their policy in a tag. Nothing here needs https, which schools lack. */
const SECURITY_HEADERS = new Map([
  ['content-security-policy', "frame-ancestors 'self'"],
  ['x-frame-options', 'SAMEORIGIN'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
  ['permissions-policy', 'camera=(self), microphone=(), geolocation=()'],
]);

/** Rejects with an `OperatorError` when the site, the data folder or the address will not do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = LOOPBACK, now = Date.now } = options;
  const limits = { ...LIMITS, ...options.limits };
  const site = loadSite(options.site);
  const store = await openStore(options.data).catch(doWithoutSqlite);
  const words =
    store && options.words && wordsProxy(options.words, store, limits.wordCallsPerDay, now);
  const forClass = (): string | null => classAddress(http.address() as AddressInfo);

  const app = new Hono()
    .route('/api', api({ site, store, limits, words, classAddress: forClass, now }))
    .route('/', pages(site));
  const respond = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const http: Server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    response.setHeaders(SECURITY_HEADERS);
    void respond(request, response);
  });

  await once(http.listen(port, host), 'listening').catch((error: unknown) => {
    store?.close();
    throw new OperatorError(
      messageOf(error).includes('EADDRINUSE')
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}).`,
    );
  });
  const closeRooms = serveRooms(http, site, limits);

  return {
    url: ownAddress(http.address() as AddressInfo),
    classAddress: forClass,
    close: () => closeRooms().then(store?.close),
  };
}

/** Any other failure stops the start, since the operator can put it right. */
function doWithoutSqlite(error: unknown): undefined {
  if (!(error instanceof NoSqliteError)) throw error;
  console.warn(`${error.message} Games and rooms work; ranked games and WORDSAPI_KEY do not.`);
}
